import { isIPv4, isIPv6, SocketAddress } from 'node:net';
import { InvalidInput } from '@operators/core';
import { NetworkAddonsConfig } from '../../../api/operands/network.ts';
import type { Spec } from '../../../api/v1beta1.ts';
import { ANNOTATIONS } from '../../../names.ts';
import type { Model } from '../resolve.ts';
import { PATCHES } from './jsonpatch.ts';
import { annotated, definePart, type Part } from './operand.ts';
import { certConfig, nonEmpty, omitEmpty, placement } from './values.ts';

/** Kubernetes' parser also takes leading zeros, and an IPv4 address that is mapped into IPv6. */
function isIPv4ToKubernetes(text: string): boolean {
  const address = text.replace(/(?<=^|[.:])0+(?=\d)/g, '');
  if (!isIPv6(address) || address.includes('%')) return isIPv4(address);
  return /^::ffff:\d+\./.test(new SocketAddress({ address, family: 'ipv6' }).address);
}

function secondaryDns({ spec, openShift }: Model) {
  const nameServerIP = spec.kubeSecondaryDNSNameServerIP;
  if (nameServerIP && !isIPv4ToKubernetes(nameServerIP))
    throw new InvalidInput({
      field: 'spec.kubeSecondaryDNSNameServerIP',
      message: `${JSON.stringify(nameServerIP)} is not an IPv4 address`,
    });
  return spec.featureGates.deployKubeSecondaryDNS
    ? omitEmpty({ domain: openShift?.baseDomain, nameServerIP })
    : undefined;
}

function placementOf(part: Spec['infra']) {
  const given = nonEmpty(placement(part) ?? {});
  return given && { affinity: {}, ...given };
}

export const networkAddons: Part = definePart({
  type: NetworkAddonsConfig,
  name: 'cluster',
  component: 'network',
  reports: { wanted: 'NETWORK_ADDONS_VERSION', found: 'observedVersion' },
  patchedBy: PATCHES.network,
  render(model) {
    const { spec, tls, openShift } = model;
    const { ca, server } = certConfig(spec);
    return {
      spec: {
        kubeMacPool: spec.kubeMacPoolConfiguration ?? {},
        kubeSecondaryDNS: secondaryDns(model),
        kubevirtIpamController: openShift ? { defaultNetworkNADNamespace: 'openshift-ovn-kubernetes' } : {},
        linuxBridge: {},
        multus: {},
        ovs: annotated(ANNOTATIONS.ovs)(model) ? {} : undefined,
        placementConfiguration: nonEmpty(
          omitEmpty({ infra: placementOf(spec.infra), workloads: placementOf(spec.workloads) }),
        ),
        selfSignConfiguration: {
          caRotateInterval: ca.duration,
          caOverlapInterval: ca.renewBefore,
          certRotateInterval: server.duration,
          certOverlapInterval: server.renewBefore,
        },
        tlsSecurityProfile: tls.profile,
      },
    };
  },
});
