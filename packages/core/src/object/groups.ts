/** Members by a value that they share. Most groups have one member, which is held without a set around it. */
export class Groups<Member> {
  readonly #groups = new Map<string | undefined, Member | Set<Member>>();

  get(value: string | undefined): Member[] {
    const group = this.#groups.get(value);
    return group instanceof Set ? [...group] : group === undefined ? [] : [group];
  }

  all(): Member[] {
    return [...this.#groups.keys()].flatMap((value) => this.get(value));
  }

  add(value: string | undefined, member: Member): void {
    if (value === undefined) return;
    const group = this.#groups.get(value);
    if (group instanceof Set) group.add(member);
    else this.#groups.set(value, group === undefined ? member : new Set([group, member]));
  }

  delete(value: string | undefined, member: Member): void {
    const group = this.#groups.get(value);
    if (group instanceof Set) group.delete(member);
    if (group instanceof Set ? group.size === 0 : group === member) this.#groups.delete(value);
  }
}
