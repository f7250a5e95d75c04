import { SecurityContextConstraints as Untyped } from '@operators/apis';
import { customType, type KubeObject, type ResourceType } from '@operators/core';

const CONSOLE = 'console.openshift.io/v1';

export interface ConsoleCLIDownload extends KubeObject {
  spec?: { description: string; displayName: string; links: { href: string; text?: string }[] };
}
export const ConsoleCLIDownload: ResourceType<ConsoleCLIDownload> = customType(
  CONSOLE,
  'ConsoleCLIDownload',
  'Cluster',
);

interface ServiceAddress {
  name: string;
  namespace: string;
  port: number;
}

export interface ConsolePlugin extends KubeObject {
  spec?: {
    backend: { type: 'Service'; service?: ServiceAddress & { basePath?: string } };
    contentSecurityPolicy?: null;
    displayName: string;
    i18n?: { loadType: 'Preload' | 'Lazy' | '' };
    proxy?: {
      alias: string;
      authorization?: 'UserToken' | 'None';
      endpoint: { type: 'Service'; service?: ServiceAddress };
    }[];
  };
}
export const ConsolePlugin: ResourceType<ConsolePlugin> = customType(CONSOLE, 'ConsolePlugin', 'Cluster');

// These two come from data files, and are passed on as they are.
export const ConsoleQuickStart: ResourceType = customType(CONSOLE, 'ConsoleQuickStart', 'Cluster');
export const ImageStream: ResourceType = customType('image.openshift.io/v1', 'ImageStream', 'Namespaced', {
  aggregated: true,
});

interface Strategy {
  type?: string;
}

/** What a SecurityContextConstraints allows. */
export interface Constraints {
  allowHostDirVolumePlugin?: boolean;
  allowHostIPC?: boolean;
  allowHostNetwork?: boolean;
  allowHostPID?: boolean;
  allowHostPorts?: boolean;
  allowPrivilegedContainer?: boolean;
  allowedCapabilities?: string[] | null;
  allowedUnsafeSysctls?: string[] | null;
  defaultAddCapabilities?: string[] | null;
  fsGroup?: Strategy;
  groups?: string[] | null;
  priority?: number | null;
  readOnlyRootFilesystem?: boolean;
  requiredDropCapabilities?: string[] | null;
  runAsUser?: Strategy;
  seLinuxContext?: Strategy;
  seccompProfiles?: string[] | null;
  supplementalGroups?: Strategy;
  users?: string[] | null;
  volumes?: string[] | null;
}
export const SecurityContextConstraints: ResourceType<KubeObject & Constraints> = Untyped;
