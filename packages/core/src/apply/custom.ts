/** Lets a building block take over how one component is applied. */
import type { Component, ComponentResult } from './component.ts';
import type { Pass } from './pass.ts';
import type { ApplyPolicy } from './policy.ts';

export interface ApplyTools {
  /** As it is when the pass applies it, with whatever was added since it was wrapped. */
  component: Component;
  pass: Pass;
  policy: ApplyPolicy;
  /** The results of its `needs` and `after`. */
  earlier: readonly ComponentResult[];
  /** Its result, if it may not be applied now. */
  held: ComponentResult | undefined;
  /** Applies a component's objects, amendments and removals, whatever it waits for. */
  apply(this: void, component: Component): Promise<ComponentResult>;
}

export interface CustomComponent extends Component {
  applyWith?(this: void, tools: ApplyTools): Promise<ComponentResult>;
}
