/** The environment of one container, as the kubelet would build it. What no rule takes is carried over. */
import { type ConfigMap, equal, field } from '@operators/core';
import type { ContainerOverride } from '../../../api/overrides.ts';
import type { Fields } from './fields.ts';

type Carried = NonNullable<ContainerOverride['env']>;
/** A text, or a source that differs from pod to pod. */
type Value = string | NonNullable<Carried[number]['valueFrom']>;

const SECRET =
  'comes from a Secret, which is never read or copied; remove it, and add it to the Installation afterwards';
const OF_FELIX_OR_TYPHA = /^(felix|typha)_/i;
const NODE_NAME = [undefined, 'v1'].map((apiVersion) => ({ fieldRef: { apiVersion, fieldPath: 'spec.nodeName' } }));

/** As Felix and Typha read a boolean. */
export const isOn = (text: string | undefined): boolean => /^(true|1|yes|y|t)$/i.test(text ?? '');

/** Felix and Typha read their keywords in any case. */
function isSame(name: string, value: Value | undefined, ours: string): boolean {
  return (
    typeof value === 'string' &&
    (OF_FELIX_OR_TYPHA.test(name) ? value.toLowerCase() === ours.toLowerCase() : value === ours)
  );
}

export class Variables {
  readonly #container: Fields;
  readonly #values = new Map<string, Value>();
  readonly #spellings = new Map<string, string>();

  constructor(container: Fields, configMaps: readonly ConfigMap[]) {
    this.#container = container;
    const mapOf = (name: unknown) => configMaps.find(({ metadata }) => metadata.name === name);
    for (const [, source] of container.list('envFrom', '')) {
      if (source.take('secretRef')) source.refuse('secretRef', SECRET);
      const [prefix = '', reference] = [source.text('prefix'), source.child('configMapRef')];
      const [name, optional] = [reference.text('name'), reference.take('optional')];
      if (name !== undefined && !mapOf(name) && optional !== true)
        reference.refuse('', `ConfigMap ${name} does not exist; create it, or remove the reference`);
      for (const [key, value] of Object.entries(mapOf(name)?.data ?? {})) this.set(prefix + key, value);
    }
    for (const [name, variable] of container.list('env')) {
      const [text = '', source] = [variable.text('value'), variable.child('valueFrom')];
      if (source.take('secretKeyRef')) variable.refuse('', SECRET);
      else if (source.peek('configMapKeyRef')) {
        const reference = source.child('configMapKeyRef');
        const [map = '', key = '', optional] = [
          reference.text('name'),
          reference.text('key'),
          reference.take('optional'),
        ];
        const value = field(mapOf(map)?.data, key);
        if (typeof value === 'string') this.set(name, value);
        else if (optional !== true)
          variable.refuse('', `ConfigMap ${map} has no key ${key}; add the key, or remove the variable`);
      } else {
        const kind = ['fieldRef', 'resourceFieldRef'].find((key) => source.peek(key));
        this.set(name, kind ? { [kind]: source.take(kind) } : this.#expand(text, variable));
      }
    }
  }

  /** References are resolved now, because the variables will stand in another order. */
  #expand(text: string, variable: Fields): string {
    return text.replace(/\$\$|\$\(([^)]*)\)/g, (whole, name: string | undefined) => {
      const value = name === undefined ? '$' : this.#values.get(name);
      if (typeof value === 'string') return value;
      variable.refuse('', 'refers to a variable that has no fixed value here; write the value out');
      return whole;
    });
  }

  set(name: string, value: Value): void {
    // Felix and Typha read the names of their settings in any case, but a few other variables only as they are spelt.
    const key = OF_FELIX_OR_TYPHA.test(name) ? name.toUpperCase() : name;
    this.#values.set(key, value);
    this.#spellings.set(key, name);
  }

  refuse(name: string, message: string): void {
    this.#values.delete(name);
    this.#container.refuse(`env[${name}]`, message);
  }

  note(name: string, message: string): void {
    this.#container.note(`env[${name}]`, message);
  }

  has(name: string): boolean {
    return this.#values.has(name);
  }

  names(pattern: RegExp): string[] {
    return [...this.#values.keys()].filter((name) => pattern.test(name));
  }

  /** Leaves the variable to be carried over. An empty one counts as unset, as it does for Calico. */
  peek(name: string): string | undefined {
    const value = this.#values.get(name);
    return typeof value === 'string' && value !== '' ? value : undefined;
  }

  take(name: string): string | undefined {
    const value = this.peek(name);
    if (typeof this.#values.get(name) === 'object')
      this.refuse(name, 'must be the same for every pod; give it a value');
    this.#values.delete(name);
    return value;
  }

  takeNodeName(name: string): void {
    if (NODE_NAME.some((source) => equal(source, this.#values.get(name)))) this.#values.delete(name);
    else this.refuse(name, 'the operator names each node as Kubernetes does; take this from the field spec.nodeName');
  }

  /** Takes those that have the value that the operator gives them. */
  takeStock(stock: Record<string, string | number>): void {
    for (const [name, value] of Object.entries(stock))
      if (isSame(name, this.#values.get(name), String(value))) this.take(name);
  }

  /** The operator's value holds whatever the manifest says, and another one gets a note. */
  overrule(name: string, ...stock: string[]): void {
    if (this.has(name) && !stock.includes(this.peek(name) ?? ''))
      this.note(name, 'is dropped, and the operator sets its own');
    this.#values.delete(name);
  }

  /** Keeps the setting as it is today, which is `unset` without the variable, where the operator would make it `ours`. */
  keep(name: string, unset: string | number | boolean, ours: string | number | boolean): void {
    if (typeof this.#values.get(name) !== 'object') this.set(name, this.peek(name) ?? String(unset));
    this.takeStock({ [name]: String(ours) });
  }

  /** The kubelet expands a value in a pod's spec, so a dollar sign that it would act on is doubled. */
  rest(): Carried {
    return [...this.#values].map(([key, value]) => {
      const name = this.#spellings.get(key) ?? key;
      return typeof value === 'string'
        ? { name, value: value.replace(/\$(?=[$(])/g, '$$$$') }
        : { name, valueFrom: value };
    });
  }
}
