/** Finds the objects that send traffic to no pod. */
import type { KubeObject } from './api/objects.ts';

type Labels = Record<string, string>;
type Port = number | string;

interface Address {
  name: string;
  namespace?: string | undefined;
  port?: Port | undefined;
}

interface Caller {
  clientConfig?: { service?: Address };
}

/** The fields of a spec that are read here, whatever its kind. */
interface Spec {
  selector?: Labels & { matchLabels?: Labels };
  ports?: { name?: string; port: number; targetPort?: Port }[];
  template?: {
    metadata: { labels?: Labels };
    spec: { containers: { ports?: { name?: string; containerPort: number }[] }[] };
  };
  host?: string;
  to?: Address;
  port?: { targetPort: Port };
  links?: { href: string }[];
  endpoints?: { port: string }[];
  backend?: { service: Address };
  proxy?: { endpoint: { service: Address } }[];
  conversion?: { webhook?: Caller };
  service?: Address | null;
}

const specOf = ({ spec }: KubeObject): Spec => spec ?? {};
const selects = (selector: Labels = {}, labels: Labels = {}): boolean =>
  Object.keys(selector).length > 0 && Object.entries(selector).every(([key, value]) => labels[key] === value);

function near(all: readonly KubeObject[], { namespace }: { namespace?: string | undefined }, ...kinds: string[]) {
  return all.filter(({ kind = '', metadata }) => kinds.includes(kind) && metadata.namespace === namespace);
}

/** A numbered port need not be declared, but where a pod declares some, it should be among them. */
function hasPods(service: KubeObject, all: readonly KubeObject[]): boolean {
  const { selector, ports = [] } = specOf(service);
  return near(all, service.metadata, 'Deployment', 'DaemonSet').some((workload) => {
    const { template } = specOf(workload);
    const declared = template?.spec.containers.flatMap((container) => container.ports ?? []) ?? [];
    const listens = (target: Port): boolean =>
      declared.some(({ name, containerPort }) => target === name || target === containerPort) ||
      (declared.length === 0 && typeof target === 'number');
    return (
      selects(selector, template?.metadata.labels) && ports.every(({ port, targetPort = port }) => listens(targetPort))
    );
  });
}

function reaches(address: Address, all: readonly KubeObject[]): boolean {
  const service = near(all, address, 'Service').find(({ metadata }) => metadata.name === address.name);
  const isPort = (port: object): boolean => address.port === undefined || Object.values(port).includes(address.port);
  return service !== undefined && (specOf(service).ports ?? []).some(isPort) && hasPods(service, all);
}

function isServed(object: KubeObject, all: readonly KubeObject[]): boolean {
  const { kind, metadata } = object;
  const { to, port, links = [], selector, endpoints = [], backend, proxy = [], conversion, service } = specOf(object);
  const { namespace } = metadata;
  switch (kind) {
    case 'Service':
      return hasPods(object, all);
    case 'Route':
      return to !== undefined && reaches({ name: to.name, namespace, port: port?.targetPort }, all);
    case 'ConsoleCLIDownload':
      return links.every(({ href }) =>
        all.some(
          (route) => route.kind === 'Route' && specOf(route).host === new URL(href).host && isServed(route, all),
        ),
      );
    case 'ServiceMonitor':
      return near(all, metadata, 'Service')
        .filter((one) => selects(selector?.matchLabels, one.metadata.labels))
        .some(({ metadata: { name = '' } }) => endpoints.every(({ port }) => reaches({ name, namespace, port }, all)));
    default: {
      const callers = [...((object.webhooks as Caller[] | undefined) ?? []), conversion?.webhook];
      return [
        ...callers.map((caller) => caller?.clientConfig?.service),
        ...[backend, ...proxy.map(({ endpoint }) => endpoint)].map((target) => target?.service),
        service,
      ].every((address) => !address || reaches(address, all));
    }
  }
}

/**
 * Each Service, Route, download, ServiceMonitor, console plugin, webhook, conversion and APIService among these objects
 * that leads to none of their workloads, as `Kind name`.
 */
export function deadEnds(objects: readonly KubeObject[]): string[] {
  return objects
    .filter((object) => !isServed(object, objects))
    .map(({ kind = '', metadata: { name = '' } }) => `${kind} ${name}`);
}
