/** The values of an operator's own flags, by name without dashes. A flag that was not given has its default. */
export type Flags = Readonly<Record<string, string | boolean | undefined>>;

/** A flag of the operator's own. As in Go, it takes one dash or two, and a boolean one takes `=true` or `=false`. */
export interface Flag {
  name: string;
  description: string;
  /** The name of its value in the help. Without it, the flag is a boolean. */
  value?: string;
  default?: string | boolean;
}
