import type { Component } from '@operators/core';
import { afterNamespace } from '../../../common/render/namespace.ts';
import type { Model } from '../resolve.ts';
import { FELIX } from './felix.ts';
import { PULL_SECRETS } from './namespace.ts';
import { RBAC } from './rbac.ts';

/** What every workload waits for. */
export function workloadOrder({ noPool }: Model): Pick<Component, 'after' | 'gate' | 'waitingFor'> {
  return { ...afterNamespace(RBAC, PULL_SECRETS, FELIX), waitingFor: noPool && 'an enabled IP pool' };
}
