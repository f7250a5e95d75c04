/** The syntax of Calico's selectors. Nothing else checks it when a pool is written without Calico's API server. */
const LABEL = String.raw`[\w./-]{1,512}`;
const TEXT = `(?:"[^"]*"|'[^']*')`;
const TERMS = [
  String.raw`(?:all|global)\(\s*\)`,
  String.raw`has\(\s*${LABEL}\s*\)`,
  String.raw`${LABEL}\s*[=!]=\s*${TEXT}`,
  String.raw`${LABEL}\s+(?:contains|(?:starts|ends)\s*with)\s*${TEXT}`,
  String.raw`${LABEL}\s+(?:not\s*)?in\s*\{\s*(?:${TEXT}\s*(?:,\s*|(?=\})))*\}`,
];
/** A term, with what opens before it, what closes after it, and what joins it to the next. */
const OPERAND = new RegExp(String.raw`([\s!(]*)(?:${TERMS.join('|')})([\s)]*)(&&|\|\||$)`, 'gy');

const count = (text: string, character: string): number => text.split(character).length - 1;

export function isSelector(text: string): boolean {
  let depth = 0;
  for (const [, opening = '', closing = '', joint] of text.matchAll(OPERAND)) {
    depth += count(opening, '(') - count(closing, ')');
    if (depth < 0) return false;
    if (joint === '') return depth === 0;
  }
  return text.trim() === '';
}
