import { defineLifecycle, installerLabels, singletonClaim } from '@operators/core';
import type { Reconciler, StartupContext } from '@operators/core';
import { CDI } from '../../api/cdi.ts';
import type { Config } from '../../config.ts';
import { CLAIM, PREFIX, RELATED } from '../../names.ts';
import { certificates } from './certificates.ts';
import { gather } from './gather.ts';
import { dumpInstallStrategy } from './install-strategy.ts';
import { prunable, RULES, versioned } from './policy.ts';
import { prepare } from './prepare.ts';
import { render } from './render/index.ts';
import { resolve } from './resolve.ts';
import { statusHooks, warningsOf } from './status.ts';
import { migrateCrds } from './stored-versions.ts';
import { cleanUp, deletionImpact } from './teardown.ts';
import { inputs, ownedKinds } from './watches.ts';

export function cdiReconciler({ config, namespace, metrics }: StartupContext<Config>): Reconciler {
  return defineLifecycle({
    name: 'cdi-operator-controller',
    for: { type: CDI },
    statusSubresource: false,
    version: config.version,
    prefix: PREFIX,
    owns: ownedKinds(namespace),
    policy: { rules: RULES },
    repairsFirst: true,
    versioned,
    prunable: (live) => prunable(live, config),
    perishables: certificates,
    prepare,
    gather: (pass) => gather(pass, config),
    resolve: (resource, facts) => resolve(resource, facts, config, namespace),
    render,
    warnings: warningsOf,
    deletionImpact,
    hooks: {
      ...singletonClaim({
        type: CDI,
        name: CLAIM,
        finalizer: PREFIX,
        labels: (resource) => ({ [PREFIX]: '', ...RELATED, ...installerLabels(resource) }),
      }),
      ...statusHooks(metrics),
      watchRegistrator: () => inputs(namespace),
      async afterApply(pass, outcome) {
        if (config.dumpInstallStrategy) await dumpInstallStrategy(pass, outcome);
        await migrateCrds(pass, outcome);
      },
      cleanUp,
    },
  });
}
