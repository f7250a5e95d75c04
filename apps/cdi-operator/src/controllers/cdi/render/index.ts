import type { Component } from '@operators/core';
import type { Model } from '../resolve.ts';
import { crds } from './crds.ts';
import { deployments } from './deployments.ts';
import { housekeeping } from './housekeeping.ts';
import { monitoring } from './monitoring.ts';
import { populators } from './populators.ts';
import { accounts, clusterRbac } from './rbac.ts';
import { registrations } from './registrations.ts';
import { routes } from './routes.ts';
import { securityContextConstraints } from './scc.ts';
import { services } from './services.ts';
import type { Bundles } from './trust.ts';

export function render(model: Model, bundles: Bundles): Component[] {
  return [
    ...(model.clusterResources ? [crds(model), clusterRbac(model)] : []),
    securityContextConstraints(model),
    accounts(model),
    services(model),
    deployments(model),
    registrations(model, bundles.api),
    routes(model, bundles.uploadProxy),
    populators(model),
    monitoring(model),
    housekeeping(model),
  ];
}
