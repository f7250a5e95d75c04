/** Turns an operand's pod into one that any node can run, and that leaves the node alone. */

interface Container {
  name: string;
  image?: string;
  restartPolicy?: string;
  env?: object[];
  volumeMounts?: { name: string; mountPath: string }[];
  securityContext?: object;
  [field: string]: unknown;
}

export interface PodSpec {
  containers: Container[];
  initContainers?: Container[];
  volumes?: { name: string; hostPath?: object; secret?: object }[];
  hostNetwork?: boolean;
  [field: string]: unknown;
}

/** The real cdi-apiserver makes this Secret, not the operator. */
const needsRealOperand = (part: object): boolean => JSON.stringify(part).includes('"cdi-api-signing-key"');

/** Secrets and ConfigMaps stay mounted, so a pod still starts only if the operator has made all that it needs. */
export function standInFor(spec: PodSpec, image: string): PodSpec {
  const volumes = (spec.volumes ?? []).filter((volume) => !volume.hostPath && !needsRealOperand(volume));
  const replace = (container: Container, args: (secrets: string[]) => string[]): Container => {
    const { name, env, envFrom, ports, restartPolicy, volumeMounts = [] } = container;
    const volumeOf = (mount: { name: string }) => volumes.find((volume) => volume.name === mount.name);
    const secrets = volumeMounts.filter((mount) => volumeOf(mount)?.secret).map(({ mountPath }) => mountPath);
    return {
      ...{ name, envFrom, ports, restartPolicy, image },
      env: env?.filter((variable) => !needsRealOperand(variable)),
      imagePullPolicy: 'IfNotPresent',
      args: args(secrets),
      volumeMounts: volumeMounts.filter(volumeOf),
      securityContext: {
        allowPrivilegeEscalation: false,
        capabilities: { drop: ['ALL'] },
        runAsNonRoot: true,
        runAsUser: 65532,
        seccompProfile: { type: 'RuntimeDefault' },
      },
    };
  };
  const serves = (index: number) => index === 0 && !spec.hostNetwork;
  return {
    ...spec,
    volumes,
    hostPID: undefined,
    initContainers: spec.initContainers?.map((each) => replace(each, () => [each.restartPolicy ? 'idle' : 'exit'])),
    containers: spec.containers.map((each, index) =>
      replace(each, (secrets) => (serves(index) ? ['serve', ...secrets] : ['idle'])),
    ),
  };
}
