/** What Calico has to tell the SDK's guarded rollouts. */
import { behindCanary, blockedCanary, equal, withCanary } from '@operators/core';
import type { Component, MarkOptions, PodTemplateSpec } from '@operators/core';
import { GROUP_VARIABLE } from '../../api/calico.ts';
import type { Installation } from '../../api/installation.ts';
import { hashKey } from '../../common/certificates/hash.ts';
import { restartOf } from '../../common/certificates/renewal.ts';
import { linesEntered } from '../../common/installation/versions.ts';
import { inSystem, NODE, PAUSED } from '../../names.ts';
import { NODE_PAIR } from './certificates.ts';
import type { Model } from './resolve.ts';

const MARKS: MarkOptions = {
  // The Go operator would drop a pod annotation with its own prefix, and so restart the pods.
  prefix: 'rollout.tigera.io',
  // Only the hash of a certificate has a namespace before it.
  isCertificate: (key) => key.includes(hashKey('', '')),
};

/** What must agree with Typha and with the Secrets, which change for all nodes at once. */
function trustOf({ spec }: PodTemplateSpec): unknown {
  const { name } = NODE_PAIR;
  const env = spec?.containers[0]?.env?.filter((one) => /^FELIX_TYPHA(CN|URISAN)$/.test(one.name));
  const request = spec?.initContainers?.find((one) => one.name.startsWith(name))?.env;
  const fromSecret = spec?.volumes?.find((one) => one.name === name)?.secret !== undefined;
  return [
    fromSecret,
    [...(env ?? []), ...(request ?? [])].flatMap(({ name, value }) => (value ? [[name, value]] : [])),
  ];
}

function bypass(good: PodTemplateSpec, wanted: PodTemplateSpec): string | undefined {
  const healthPort = ({ spec }: PodTemplateSpec): unknown => spec?.containers[0]?.livenessProbe?.httpGet?.port;
  if (healthPort(good) !== healthPort(wanted))
    return "Felix's health port has moved, and the old pods would fail their probes";
  const group = ({ spec }: PodTemplateSpec): unknown =>
    spec?.containers[0]?.env?.find(({ name }) => name === GROUP_VARIABLE)?.value;
  if (group(good) !== group(wanted))
    return "Calico's data has moved, and the old pods would find their datastore locked";
  return equal(trustOf(good), trustOf(wanted))
    ? undefined
    : 'the certificates have another issuer or name, and the old pods could not reach Typha';
}

export function guardedNode(component: Component, { spec, upgrade, release }: Model): Component {
  const crosses = upgrade && linesEntered(upgrade.from, release).length > 0;
  const oneWay = crosses ? `the move from ${upgrade.from} to ${release.version} crosses release lines` : undefined;
  return withCanary(component, { ...MARKS, spec: spec.rollout, bypass, oneWay: () => oneWay });
}

/** An upgrade has an order of its own. */
export function behindNode(component: Component, { spec, upgrade }: Model): Component {
  return spec.rollout && !upgrade ? behindCanary(component, NODE, MARKS) : component;
}

export function blockedNode({ metadata }: Installation): Component {
  const isPaused = metadata.annotations?.[PAUSED] === 'true';
  return blockedCanary(inSystem(NODE), { ...MARKS, after: [restartOf(NODE_PAIR)], isPaused });
}
