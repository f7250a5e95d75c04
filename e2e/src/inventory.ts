import { kubectl } from './kubectl.ts';
import { OPERATORS } from './operators.ts';

/** What a cluster makes, renames and expires by itself. */
const FLEETING = /^(events|componentstatuses|certificatesigningrequests|ipaddresses|endpointslices|.*\.metrics)(\.|$)/;
const COLUMNS = 'custom-columns=:.apiVersion,:.kind,:.metadata.namespace,:.metadata.name';

/** Every object of every kind, each as `apiVersion kind namespace name`, but for the cluster's own in `kube-system`. */
export async function inventory(): Promise<string[]> {
  const types = (await kubectl(['api-resources', '--verbs=list', '--output=name'])).trim().split('\n');
  const wanted = types.filter((type) => !FLEETING.test(type)).join(',');
  const table = await kubectl(['get', wanted, '--all-namespaces', '--no-headers', `--output=${COLUMNS}`]);
  return table
    .split('\n')
    .map((line) => line.trim().replace(/ +/g, ' '))
    .filter((line) => line !== '' && !/ (Pod|Lease) kube-system /.test(line));
}

/** Refuses a cluster that has a trace of an operator under test, or of its operands. */
export function requireUnused(lines: readonly string[]): void {
  const taken = lines.filter((line) => OPERATORS.some(({ traces }) => traces.test(line)));
  if (taken.length > 0)
    throw new Error(`The cluster is in use, and was left as it is. It has:\n${taken.slice(0, 9).join('\n')}`);
}

export async function addedSince(earlier: readonly string[], ignored?: RegExp): Promise<string[]> {
  return (await inventory()).filter((line) => !earlier.includes(line) && !ignored?.test(line));
}
