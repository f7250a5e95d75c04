/** The settings of calico-kube-controllers. */
import { optionalFields, stringMap } from '@operators/core';
import * as z from 'zod';
import { changedIn, checkedSince, onlyIn, since } from './marks.ts';
import { ATOMIC, bounded, fields, integer, integer32, oneOf, text, textSet, toggle } from './parts.ts';

function automaticHostEndpoints(): z.ZodType {
  const template = optionalFields({
    annotations: since('v3.33', stringMap),
    generateName: text("Goes into each host endpoint's name.").max(253),
    interfaceCIDRs: textSet("The node's addresses within these become the expectedIPs."),
    interfacePattern: text('A regular expression for the interfaces that get a host endpoint.'),
    labels: stringMap,
    nodeSelector: text(),
  });
  return optionalFields({
    autoCreate: checkedSince('v3.32', toggle('Whether nodes get host endpoints unasked.')),
    createDefaultHostEndpoint: text('Enabled or Disabled: whether each gets one for all of its interfaces.'),
    templates: bounded(z.array(template), ATOMIC).describe('Further host endpoints to make.'),
  });
}

function controllers(): z.ZodType {
  const reconcilerPeriod = text('The time between full comparisons with the datastore, such as 5m.');
  const periodic = optionalFields({ reconcilerPeriod });
  const renamesPolicies = oneOf(['Disabled', 'Enabled']).default('Enabled');
  const assignIPs = oneOf(['AllServices', 'RequestedServicesOnly']).default('AllServices');
  return optionalFields({
    loadBalancer: optionalFields({ assignIPs: changedIn('v3.32', assignIPs, { enum: undefined }) }),
    migration: since('v3.33', optionalFields({ policyNameMigrator: renamesPolicies })),
    namespace: periodic,
    node: optionalFields({
      hostEndpoint: automaticHostEndpoints(),
      leakGracePeriod: text('How long an address must seem unused before it is released. 0 never releases one.'),
      reconcilerPeriod,
      syncLabels: checkedSince('v3.32', toggle("Whether Kubernetes' node labels are copied to Calico's nodes.")),
    }),
    policy: periodic,
    policyMigration: onlyIn([{ since: 'v3.32', until: 'v3.32' }], optionalFields({ enabled: renamesPolicies })),
    serviceAccount: periodic,
    workloadEndpoint: periodic,
  }).describe('The controllers to run, each with its settings.');
}

export function kubeControllersConfiguration(): z.ZodType {
  const port = (field: z.ZodInt): z.ZodType => checkedSince('v3.32', field.min(0).max(65535));
  const levels = ['None', 'Debug', 'Info', 'Warning', 'Error', 'Fatal', 'Panic'];
  const spec = fields(
    { controllers: controllers() },
    {
      debugProfilePort: port(integer32("Serves Go's profiles on this port, unless it is 0.")),
      etcdV3CompactionPeriod: text('The time between compactions, if the datastore is etcd. 0 stops them.'),
      healthChecks: checkedSince(
        'v3.32',
        toggle('Whether it keeps the status that its probes read.').default('Enabled'),
      ),
      logSeverityScreen: checkedSince('v3.32', oneOf(levels, 'The lowest level written to standard output.')),
      prometheusMetricsPort: port(integer('0 turns metrics off. Default: 9094.')),
    },
  );
  const status = optionalFields({
    environmentVars: stringMap.describe('The variables that override the spec.'),
    runningConfig: spec.describe('The settings in force.'),
  });
  return optionalFields({ spec, status }).describe(
    'The settings of calico-kube-controllers. It reads the one named default.',
  );
}
