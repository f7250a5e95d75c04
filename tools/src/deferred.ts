/**
 * V8 parses a file whole before its first line runs, and a bundle's first lines may replace the process or turn its
 * Node away. So the rest travels in a comment, and is compiled when it is reached. A string would do too, but it would
 * be a second copy in memory, where a function's source text is a slice of the file's.
 */

/** What esbuild must lower: a template can span lines, and `import()` needs a loader that such code does not have. */
export const DEFERRABLE: Record<string, boolean> = { 'dynamic-import': false, 'template-literal': false };

const SCOPE = ['require', 'module', 'exports', '__filename', '__dirname'];
const OPENING = 'function () {//';

/** A statement that runs one line of CommonJS. */
export function deferred(code: string): string {
  const line = code.trimEnd();
  if (/[\n\r\u2028\u2029]/.test(line)) throw new Error('the bundled code is not one line, so no comment can hold it');
  const text = `String(${OPENING}${line}\n}).slice(${OPENING.length}, -1)`;
  const compiled = `require('node:vm').compileFunction(${text}, ${JSON.stringify(SCOPE)}, { filename: __filename })`;
  return `${compiled}(${SCOPE.join(', ')});\n`;
}
