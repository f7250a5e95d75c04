import type { ReadTools } from '@operators/core';
import { readControllersMetricsPort, readInstallation } from '../../common/installation/read.ts';
import type { ResolvedInstallation } from '../../common/installation/resolve.ts';
import { hasTier } from '../../common/tier.ts';
import type { Config } from '../../config.ts';

export interface Facts {
  hasTier: boolean;
  installation: ResolvedInstallation;
  controllersMetricsPort: number | undefined;
}

export async function gather(pass: ReadTools, config: Config): Promise<Facts> {
  const { view } = pass;
  const installation = await readInstallation(pass, config);
  return {
    hasTier: await hasTier(view, installation.datastore),
    installation,
    controllersMetricsPort: await readControllersMetricsPort(view, installation.datastore.group),
  };
}
