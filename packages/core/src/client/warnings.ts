/** Warnings can name objects, so a process that runs for months must forget some. */
const REMEMBERED = 500;

/** Gives a reader of `Warning` headers, which shows each of the API server's warnings once. */
export function warnOnce(show: (text: string) => void): (header: string) => void {
  const shown = new Set<string>();
  return (header) => {
    // Node reads a header as Latin-1, and Kubernetes writes UTF-8.
    const warnings = Buffer.from(header, 'latin1').toString();
    for (const [, code, quoted = ''] of warnings.matchAll(/(\d{3}) \S+ "((?:[^"\\]|\\.)*)"/g)) {
      const text = quoted.replace(/\\(.)/g, '$1').replace(/\p{Cc}/gu, ' ');
      // Other codes come from caches on the way.
      if (code !== '299' || text === '' || shown.has(text)) continue;
      if (shown.size === REMEMBERED) shown.clear();
      shown.add(text);
      show(text);
    }
  };
}
