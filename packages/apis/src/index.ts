export * from './kubernetes.ts';
export * from './tls.ts';
export * from './openshift.ts';
export * from './monitoring.ts';
export * from './cdi/cdi.ts';
export * from './cdi/config.ts';
export * from './cdi/volumes.ts';
export * from './cdi/deletion-impact.ts';
