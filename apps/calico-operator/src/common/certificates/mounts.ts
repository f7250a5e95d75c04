/** How key pairs reach a pod. */
import { accountSubject, allow, binding, envVars, role } from '@operators/core';
import type { Container, KubeObject, SecurityContext, Volume, VolumeMount } from '@operators/core';
import { SYSTEM } from '../../names.ts';
import type { Images } from '../installation/images.ts';
import { fieldVariable } from '../render/pod.ts';
import type { Pair } from './pairs.ts';

const CSR_ROLE = 'tigera-csr-creator';

export const certificateFile = ({ name }: Pair): string => `/${name}/tls.crt`;
export const keyFile = ({ name }: Pair): string => `/${name}/tls.key`;
export const pairMount = ({ name }: Pair): VolumeMount => ({ name, mountPath: `/${name}`, readOnly: true });

export function pairVolume({ name, origin }: Pair): Volume {
  return origin === 'request' ? { name, emptyDir: { medium: 'Memory' } } : { name, secret: { secretName: name } };
}

/** The init container that asks for the pair, if pods must ask for their own. */
export function provisioners(pair: Pair, images: Images, securityContext: SecurityContext): Container[] {
  const { name, dnsNames, management } = pair;
  if (!management) return [];
  const size = { cpu: '10m', memory: '50Mi' };
  const settings = envVars({
    CERTIFICATE_PATH: '/certs-share/',
    SECRET_NAME: name,
    SIGNER: management.signerName,
    COMMON_NAME: dnsNames[0],
    KEY_ALGORITHM: management.keyAlgorithm ?? '',
    SIGNATURE_ALGORITHM: management.signatureAlgorithm ?? '',
    KEY_NAME: 'tls.key',
    CERT_NAME: 'tls.crt',
    CA_CERT_NAME: 'ca.crt',
    // The URL alphabet, but padded, which Node's `base64url` is not.
    CA_CERT: management.caCert.replaceAll('+', '-').replaceAll('/', '_'),
    APP_NAME: SYSTEM,
    DNS_NAMES: dnsNames.join(','),
  });
  return [
    {
      name: `${name}-key-cert-provisioner`,
      ...images.run('key-cert-provisioner'),
      env: [
        ...settings,
        fieldVariable('POD_IP', 'status.podIP'),
        fieldVariable('POD_NAME', 'metadata.name'),
        fieldVariable('POD_NAMESPACE', 'metadata.namespace'),
      ],
      resources: { requests: size, limits: size },
      securityContext,
      volumeMounts: [{ name, mountPath: '/certs-share' }],
    },
  ];
}

export function csrRole(): KubeObject {
  return role({ name: CSR_ROLE }, [allow('create watch delete', 'certificates.k8s.io', 'certificatesigningrequests')]);
}

/** Lets the pods of one of Calico's service accounts ask for certificates. */
export function csrBinding(account: string): KubeObject {
  return binding({ name: `${account}:csr-creator` }, [accountSubject(account, SYSTEM)], { name: CSR_ROLE });
}
