import { isIP } from 'node:net';
import type { Problem } from '@operators/core';
import type { ContainerOverride, PodOverride, WorkloadOverride } from '../../api/overrides.ts';
import {
  affinityProblems,
  annotationProblems,
  checkEach,
  labelProblems,
  resourceProblems,
  rollingUpdateProblems,
  spreadProblems,
  tolerationProblems,
} from './pod.ts';
import { violations } from './rules.ts';

function metadataProblems(at: string, { labels, annotations }: WorkloadOverride['metadata'] = {}): Problem[] {
  return [...labelProblems(`${at}.labels`, labels), ...annotationProblems(`${at}.annotations`, annotations)];
}

function containerProblems(at: string, { resources, env }: ContainerOverride): Problem[] {
  return [
    ...resourceProblems(`${at}.resources`, resources),
    ...checkEach(`${at}.env`, env, (here, variable) =>
      violations(here, [
        ['name', !/^[ -<>-~]+$/.test(variable.name), 'must be printable ASCII without "="'],
        ['name', env?.find(({ name }) => name === variable.name) !== variable, 'is given twice; keep one'],
        ['valueFrom', Boolean(variable.value) && variable.valueFrom !== undefined, 'cannot go with value; keep one'],
        [
          'valueFrom',
          variable.valueFrom !== undefined && Object.keys(variable.valueFrom).length !== 1,
          'must name one source',
        ],
      ]),
    ),
  ];
}

function podProblems(at: string, pod: PodOverride = {}): Problem[] {
  const nameservers = pod.dnsConfig?.nameservers ?? [];
  return [
    ...checkEach(`${at}.containers`, pod.containers, containerProblems),
    ...checkEach(`${at}.initContainers`, pod.initContainers, containerProblems),
    ...affinityProblems(`${at}.affinity`, pod.affinity),
    ...labelProblems(`${at}.nodeSelector`, pod.nodeSelector),
    ...tolerationProblems(`${at}.tolerations`, pod.tolerations),
    ...spreadProblems(`${at}.topologySpreadConstraints`, pod.topologySpreadConstraints),
    ...violations(at, [
      ['terminationGracePeriodSeconds', (pod.terminationGracePeriodSeconds ?? 0) < 0, 'must be 0 or more'],
      [
        'dnsConfig.nameservers',
        pod.dnsPolicy === 'None' && nameservers.length === 0,
        'must not be empty with dnsPolicy None',
      ],
      [
        'dnsConfig.nameservers',
        nameservers.length > 3 || !nameservers.every((one) => isIP(one)),
        'must be at most three IP addresses',
      ],
    ]),
  ];
}

/** What is wrong with the override of one workload. `at` is the override's path in its resource. */
export function overrideProblems(at: string, { metadata, spec = {} }: WorkloadOverride = {}): Problem[] {
  return [
    ...metadataProblems(`${at}.metadata`, metadata),
    ...violations(`${at}.spec`, [['replicas', spec.replicas !== undefined && spec.replicas < 1, 'must be 1 or more']]),
    ...rollingUpdateProblems(`${at}.spec.strategy.rollingUpdate`, spec.strategy?.rollingUpdate),
    ...metadataProblems(`${at}.spec.template.metadata`, spec.template?.metadata),
    ...podProblems(`${at}.spec.template.spec`, spec.template?.spec),
  ];
}
