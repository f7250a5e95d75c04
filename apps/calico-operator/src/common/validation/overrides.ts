import { isIP } from 'node:net';
import type { Container, Problem } from '@operators/core';
import { GROUP_VARIABLE, STORAGE } from '../../api/calico.ts';
import type { BudgetOverride } from '../../api/installation.ts';
import {
  type ContainerOverride,
  type PodOverride,
  type ProbeOverride,
  PROBES,
  type WorkloadOverride,
} from '../../api/overrides.ts';
import {
  affinityProblems,
  amountRules,
  annotationProblems,
  checkEach,
  labelProblems,
  resourceProblems,
  rollingUpdateProblems,
  spreadProblems,
  tolerationProblems,
} from './pod.ts';
import { asWarnings, type Rule, violations } from './rules.ts';

function metadataProblems(at: string, { labels, annotations }: WorkloadOverride['metadata'] = {}): Problem[] {
  return [...labelProblems(`${at}.labels`, labels), ...annotationProblems(`${at}.annotations`, annotations)];
}

function probeProblems(at: string, probe: ProbeOverride = {}): Problem[] {
  const rules = Object.entries(probe).map(([key, value]): Rule => {
    const least = key === 'initialDelaySeconds' ? 0 : 1;
    return [key, value < least, `must be ${least} or more`];
  });
  return violations(at, rules);
}

function containerProblems(at: string, container: ContainerOverride): Problem[] {
  const { resources, env } = container;
  return [
    ...PROBES.flatMap((probe) => probeProblems(`${at}.${probe}`, container[probe])),
    ...resourceProblems(`${at}.resources`, resources),
    ...checkEach(`${at}.env`, env, (here, variable) =>
      violations(here, [
        ['name', !/^[ -<>-~]+$/.test(variable.name), 'must be printable ASCII without "="'],
        ['name', env?.find(({ name }) => name === variable.name) !== variable, 'is given twice; keep one'],
        [
          'name',
          variable.name === GROUP_VARIABLE && variable.value !== STORAGE,
          `${GROUP_VARIABLE} would part these pods from Calico's data; remove it, and use a DatastoreMigration`,
        ],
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

/** A warning for each probe that the override changes, but that its container among `running` does not have. */
export function unusedProbes(
  at: string,
  override: WorkloadOverride | undefined,
  running: readonly Container[],
): string[] {
  const unused = checkEach(
    `${at}.spec.template.spec.containers`,
    override?.spec?.template?.spec?.containers,
    (here, given) => {
      const container = running.find(({ name }) => name === given.name);
      const message = `has no effect, as ${given.name} has no such probe; remove it`;
      return violations(
        here,
        PROBES.map((probe): Rule => [probe, given[probe] !== undefined && !container?.[probe], message]),
      );
    },
  );
  return asWarnings(unused);
}

export function budgetProblems(at: string, { metadata, spec = {} }: BudgetOverride = {}): Problem[] {
  const { minAvailable, maxUnavailable } = spec;
  return [
    ...metadataProblems(`${at}.metadata`, metadata),
    ...violations(`${at}.spec`, [
      ...amountRules('minAvailable', minAvailable),
      ...amountRules('maxUnavailable', maxUnavailable),
      [
        'minAvailable',
        minAvailable !== undefined && maxUnavailable !== undefined,
        'cannot go with maxUnavailable; keep one',
      ],
    ]),
  ];
}
