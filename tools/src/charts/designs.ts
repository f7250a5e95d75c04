/** What each chart has beyond the output of `manifests`. */
import { accountSubject, allow, binding, type PolicyRule, role } from '@operators/core';
import type { KubeObject } from '@operators/testing';
import type { App } from '../images/apps.ts';
import { CALICO } from './calico.ts';
import { BOOLEAN, closed, mapOf, OBJECT, type Settings } from './schema.ts';
import { NAMESPACE } from './template.ts';

export interface Design {
  /** The folder in `templates` that defines its `own.*` templates. */
  folder: string;
  /** Laid over the common ones. */
  settings: Settings;
  /** The templates read these through `operator.facts`. */
  facts: object;
}

interface Single {
  resource: KubeObject;
  /** The operator's service account. */
  account: string;
  /** What `uninstall` needs and the operator does not have. */
  rules: PolicyRule[];
  /** The Deployment that must be up before the resource can be written. */
  webhook?: string;
}

function single({ resource, account, rules, webhook }: Single): Design {
  const metadata = { name: `${account}-uninstall` };
  const rights = [role(metadata, rules), binding(metadata, [accountSubject(account, NAMESPACE)])];
  return {
    folder: 'single',
    settings: {
      resource: {
        description: `Makes the ${resource.kind ?? ''} resource.`,
        value: { enabled: false, labels: {}, annotations: {}, spec: {} },
        schema: closed({ enabled: BOOLEAN, labels: mapOf('string'), annotations: mapOf('string'), spec: OBJECT }),
      },
      deleteOnUninstall: {
        description:
          'Unless this is false, `helm uninstall` deletes that resource, as far as its uninstallStrategy allows.',
        value: null,
        schema: { type: ['boolean', 'null'] },
      },
    },
    facts: {
      switch: 'resource.enabled',
      resource: { ...resource, spec: { uninstallStrategy: 'BlockUninstallIfWorkloadsExist' } },
      webhook,
      teardown: { args: ['uninstall', '--yes', '--namespace', NAMESPACE], rights },
    },
  };
}

/** The command works out the operator's environment, which has the API server's address in it. */
const API_SERVICE = allow('get', '', 'services', 'kubernetes');

const DESIGNS: Record<string, Design> = {
  'calico-operator': CALICO,
  'cdi-operator': single({
    resource: { apiVersion: 'cdi.kubevirt.io/v1beta1', kind: 'CDI', metadata: { name: 'cdi' } },
    account: 'cdi-operator',
    rules: [API_SERVICE, allow('delete', 'cdi.kubevirt.io', 'cdis', 'cdi')],
  }),
  'hco-operator': single({
    resource: {
      apiVersion: 'hco.kubevirt.io/v1beta1',
      kind: 'HyperConverged',
      metadata: { name: 'kubevirt-hyperconverged', namespace: NAMESPACE },
    },
    account: 'hyperconverged-cluster-operator',
    rules: [
      API_SERVICE,
      allow('delete', 'hco.kubevirt.io', 'hyperconvergeds', 'kubevirt-hyperconverged'),
      allow('list', 'cdi.kubevirt.io', 'datavolumes'),
      allow('list', 'kubevirt.io', 'virtualmachines virtualmachineinstances'),
    ],
    webhook: 'hyperconverged-cluster-webhook',
  }),
};

export function designOf({ name }: App): Design {
  const design = DESIGNS[name];
  if (!design) throw new Error(`No chart is designed for ${name}.`);
  return design;
}
