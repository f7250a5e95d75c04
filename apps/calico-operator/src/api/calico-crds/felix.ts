/** FelixConfiguration, with the settings of Felix as a process: its logs, health, metrics and reports. */
import { optionalFields } from '@operators/core';
import * as z from 'zod';
import { always, either, filled, has, implies, never } from './cel.ts';
import { bpfSettings } from './felix-bpf.ts';
import { networkSettings } from './felix-network.ts';
import { period } from './felix-parts.ts';
import { ruled, since } from './marks.ts';
import { ATOMIC, bounded, flag, integer, logLevel, matching, oneOf, resource, text } from './parts.ts';

function runtime(): z.ZodRawShape {
  const assignments = (value: string): string => `^([a-zA-Z0-9-_]+=(${value}),)*([a-zA-Z0-9-_]+=(${value}))?$`;
  return {
    dataplaneDriver: text('The program to run if useInternalDataplaneDriver is false.'),
    featureDetectOverride: matching(
      assignments('true|false|'),
      'Corrects what Felix finds the host capable of, such as SNATFullyRandom=true.',
    ),
    featureGates: matching(assignments('[^=]+'), 'Features in preview, as name=value, separated by commas.'),
    goGCThreshold: integer("By what percentage Felix's heap grows before it is collected, as GOGC."),
    goMaxProcs: integer('How many CPUs Felix uses at once. -1 leaves it to Go.'),
    goMemoryLimitMB: integer('A soft limit, as GOMEMLIMIT. -1 sets none.'),
    useInternalDataplaneDriver: flag('If false, dataplaneDriver programs the dataplane.'),
  };
}

function logs(): z.ZodRawShape {
  return {
    flowLogsCollectorDebugTrace: flag('Logs all that the collector of flows does.'),
    flowLogsFlushInterval: period('The time between exports of flows.'),
    flowLogsGoldmaneServer: text('The address of Goldmane, to which flows are sent.'),
    flowLogsLocalReporter: oneOf(['Disabled', 'Enabled'], 'Also reports flows on a socket on each node.'),
    flowLogsPolicyEvaluationMode: oneOf(
      ['None', 'Continuous'],
      'Whether open flows are judged again as policies change.',
    ),
    logDebugFilenameRegex: text("Limits debug lines to those of Felix's source files that match."),
    logFilePath: text('none writes no file.'),
    logSeverityFile: logLevel('The lowest level written to the file.'),
    logSeverityScreen: logLevel('The lowest level written to standard output.'),
    logSeveritySys: logLevel('The lowest level sent to syslog.'),
  };
}

function debugging(): z.ZodRawShape {
  return {
    debugDisableLogDropping: flag('Waits when the log buffer is full, which can slow Felix down.'),
    debugHost: text('The address on which debugPort listens. Default: localhost.'),
    debugMemoryProfilePath: text('Where a signal makes Felix write a memory profile.'),
    debugPort: integer("Serves Go's profiles on this port, to anyone who can reach it."),
    debugSimulateCalcGraphHangAfter: period("For Felix's own tests."),
    debugSimulateDataplaneApplyDelay: period("For Felix's own tests."),
    debugSimulateDataplaneHangAfter: period("For Felix's own tests."),
  };
}

function monitoring(): z.ZodRawShape {
  return {
    dataplaneWatchdogTimeout: text('Deprecated: use healthTimeoutOverrides.'),
    healthEnabled: flag('Serves readiness and liveness.'),
    healthHost: text('The address on which healthPort listens. Default: localhost.'),
    healthPort: integer('Default: 9099.'),
    healthTimeoutOverrides: bounded(z.array(z.object({ name: text(), timeout: text() })), ATOMIC).describe(
      'How long each named part of Felix may be silent before it counts as dead.',
    ),
    prometheusGoMetricsEnabled: flag("Includes the metrics of Go's runtime."),
    prometheusMetricsCAFile: since('v3.32', text("The CA that clients' certificates are checked against.")),
    prometheusMetricsCertFile: since('v3.32', text('The certificate with which metrics are served over TLS.')),
    prometheusMetricsClientAuth: since(
      'v3.32',
      bounded(text('Whether clients must show a certificate, such as RequireAndVerifyClientCert.'), {
        enum: ['RequireAndVerifyClientCert', 'RequireAnyClientCert', 'VerifyClientCertIfGiven', 'NoClientCert'],
      }),
    ),
    prometheusMetricsEnabled: flag(),
    prometheusMetricsHost: text('The address on which metrics are served. Default: all.'),
    prometheusMetricsKeyFile: since('v3.32', text('The key of prometheusMetricsCertFile.')),
    prometheusMetricsPort: integer('Default: 9091.'),
    prometheusProcessMetricsEnabled: flag('Includes the metrics of the process.'),
    prometheusWireGuardMetricsEnabled: flag("Includes WireGuard's metrics."),
    endpointStatusPathPrefix: text('The folder in which Felix writes a file for each endpoint that it has set up.'),
    usageReportingEnabled: flag("Sends Calico's version and the cluster's size to projectcalico.org."),
    usageReportingInitialDelay: period(),
    usageReportingInterval: period(),
  };
}

function openStack(): z.ZodRawShape {
  return {
    endpointReportingDelay: period("OpenStack: the wait before an endpoint's status is reported."),
    endpointReportingEnabled: flag("OpenStack: writes endpoints' status to the datastore."),
    metadataAddr: text("OpenStack: the server of VMs' metadata, or none."),
    metadataPort: integer('OpenStack: the port of metadataAddr.'),
    openstackRegion: text('The region of this Felix, where there are several.'),
    reportingInterval: period("OpenStack: the time between reports of Felix's own status. 0 stops them."),
    reportingTTL: period('OpenStack: how long such a report is good for.'),
  };
}

export function felixConfiguration(): z.ZodType {
  const settings = optionalFields({
    nodeSelector: since('v3.32', text('Selects the nodes that these settings are for.').max(1024)),
    ...bpfSettings(),
    ...networkSettings(),
    ...runtime(),
    ...logs(),
    ...debugging(),
    ...monitoring(),
    ...openStack(),
  });
  const families = Object.entries({
    natOutgoingAddress: 4,
    deviceRouteSourceAddress: 4,
    deviceRouteSourceAddressIPv6: 6,
  });
  const addressRules = families.map(([field, family]) =>
    always(
      implies(filled(field), `isIP(self.${field}) && ip(self.${field}).family() == ${family}`),
      `${field} must be one IPv${family} address`,
    ),
  );
  const spec = ruled(
    { since: 'v3.32' },
    ruled({ since: 'v3.33' }, settings, ...addressRules),
    never([has('routeTableRanges'), has('routeTableRange')], 'routeTableRanges replaces routeTableRange; set only one'),
  );
  const scopedByName = either("self.metadata.name.startsWith('node.')", "self.metadata.name == 'default'");
  return ruled(
    { since: 'v3.32' },
    resource("The settings of Felix, each node's agent: for all if named default, for one if named node.<name>.", spec),
    never(
      [scopedByName, has('spec.nodeSelector')],
      'the names default and node.<name> already choose the nodes; remove spec.nodeSelector',
    ),
  );
}
