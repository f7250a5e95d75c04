/** A container, apart from its image and its variables. */
import { equal, field } from '@operators/core';
import type { ContainerOverride } from '../../../api/overrides.ts';
import { compact, type Fields, NO_PLACE } from './fields.ts';
import { BOOTSTRAP, READ_ONLY, type StockContainer, type StockProbe, TIMINGS } from './stock.ts';
import type { Variables } from './variables.ts';

export interface OldContainer {
  /** The name that the operator gives it. */
  name: string;
  fields: Fields;
  env: Variables;
}

export const SECCOMP = [undefined, { type: 'RuntimeDefault' }];

/** Timings that the user changed are carried over, all together, since they only make sense together. */
function probe(container: Fields, key: string, stock: StockProbe | undefined): typeof TIMINGS | undefined {
  if (!stock || !container.peek(key)) {
    container.prefer({ [key]: stock ? [] : [undefined] });
    return undefined;
  }
  const fields = container.child(key);
  const given = Object.entries(TIMINGS).map(([name, unset]) => [name, fields.take(name) ?? unset]);
  const timings = Object.fromEntries(given) as typeof TIMINGS;
  const none = [undefined];
  fields.prefer({ exec: none, httpGet: none, tcpSocket: none, grpc: none, ...stock.handler });
  fields.prefer({ successThreshold: [undefined, 1], terminationGracePeriodSeconds: none });
  return equal(timings, { ...TIMINGS, ...stock.timings }) ? undefined : timings;
}

function checkMounts({ name, fields }: OldContainer, stock: StockContainer): void {
  const mounts = fields.list('volumeMounts');
  const lacking = (stock.usualMounts ?? []).filter((volume) => !mounts.some(([given]) => given === volume));
  if (lacking.length > 0) fields.note('volumeMounts', `lacks ${lacking.join(', ')}, which the operator mounts`);
  for (const [volume, mount] of mounts) {
    const path = field(stock.mounts, volume);
    if (typeof path !== 'string') {
      mount.reject(NO_PLACE);
      continue;
    }
    const shared = name === BOOTSTRAP && volume !== 'nodeproc';
    mount.insist({
      mountPath: [path, `${path}/`],
      mountPropagation: shared ? ['Bidirectional'] : [undefined, 'None'],
    });
    mount.prefer({ readOnly: READ_ONLY.includes(volume) ? [true] : [undefined, false] });
  }
}

function checkSecurity(context: Fields, { privileged }: StockContainer): void {
  context.insist({
    privileged: privileged ? [true] : [undefined, false],
    allowPrivilegeEscalation: [undefined, privileged],
    runAsNonRoot: [undefined, !privileged],
    capabilities: [undefined, { drop: ['ALL'] }],
    seccompProfile: SECCOMP,
  });
  context.prefer({ runAsUser: [undefined], runAsGroup: [undefined], readOnlyRootFilesystem: [undefined, false] });
}

/** To be called once every rule has taken its variables. */
export function containerOverride(container: OldContainer, stock: StockContainer): ContainerOverride | undefined {
  const { name, fields, env } = container;
  const words = ['command', 'args'].flatMap((key) => fields.take(key) ?? []);
  if (!stock.commands.some((line) => equal(line.split(' ').filter(Boolean), words)))
    fields.refuse(
      'command',
      "an Installation cannot change the command or its arguments; restore the stock manifest's",
    );
  fields.insist({ lifecycle: [...(stock.lifecycle ?? []), undefined] });
  fields.prefer({
    ports: stock.ports ?? [undefined],
    terminationMessagePath: [undefined, '/dev/termination-log'],
    terminationMessagePolicy: [undefined, 'File'],
    startupProbe: [undefined],
  });
  checkSecurity(fields.child('securityContext'), stock);
  checkMounts(container, stock);
  const override = compact({
    resources: fields.take('resources') as ContainerOverride['resources'],
    env: env.rest(),
    livenessProbe: probe(fields, 'livenessProbe', stock.livenessProbe),
    readinessProbe: probe(fields, 'readinessProbe', stock.readinessProbe),
  });
  return override && { name, ...override };
}
