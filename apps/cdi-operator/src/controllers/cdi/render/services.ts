import { type Component, Service, type ServicePort, type StringMap, typeMeta } from '@operators/core';
import { API_SERVER, API_SERVICE, COMPONENT, meta, PORT, SCRAPED, UPLOAD_PROXY } from '../../../names.ts';
import type { Model } from '../resolve.ts';

export function services({ namespace, customize }: Model): Component {
  const service = (name: string, selector: StringMap, port: ServicePort): Service => ({
    ...typeMeta(Service),
    metadata: meta(name, namespace, selector),
    spec: { selector, ports: [{ ...port, protocol: 'TCP' }] },
  });
  const objects = [
    service(API_SERVICE, { [COMPONENT]: API_SERVER }, { port: 443, targetPort: PORT }),
    service(UPLOAD_PROXY, { [COMPONENT]: UPLOAD_PROXY }, { port: 443, targetPort: PORT }),
    service('cdi-prometheus-metrics', SCRAPED, { name: 'metrics', port: PORT, targetPort: 'metrics' }),
  ];
  return { name: 'services', objects: objects.map(customize) };
}
