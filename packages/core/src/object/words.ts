/** Keeps a message about many things short enough for a condition. */

export const MOST_NAMED = 5;

export function someOf(items: readonly string[], most: number = MOST_NAMED, separator = ', '): string {
  const more = items.length - most;
  return items.slice(0, most).join(separator) + (more > 0 ? `${separator}and ${more} more` : '');
}

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
