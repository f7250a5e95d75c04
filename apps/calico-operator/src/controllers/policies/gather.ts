import type { ReadTools } from '@operators/core';
import { readControllersMetricsPort, readInstallation } from '../../common/installation/read.ts';
import type { ResolvedInstallation } from '../../common/installation/resolve.ts';
import { hasTier } from '../../common/network-policy.ts';
import type { Config } from '../../config.ts';

export interface Facts {
  hasTier: boolean;
  installation: ResolvedInstallation;
  controllersMetricsPort: number | undefined;
}

export async function gather(pass: ReadTools, config: Config): Promise<Facts> {
  const { view } = pass;
  return {
    hasTier: await hasTier(view),
    installation: await readInstallation(pass, config),
    controllersMetricsPort: await readControllersMetricsPort(view),
  };
}
