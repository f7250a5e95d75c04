/** YAML as kubectl reads it. The library's stages are run one by one, so that nesting is checked as it grows. */
import { Composer, type CST, type Document, isScalar, Lexer, LineCounter, Parser, visit } from 'yaml';
import { messageOf, UsageError } from '../errors.ts';
import { DEEPEST, isDeeperThan } from '../object/json.ts';

type Refusal = (offset: number, problem: string) => UsageError;

const TOO_DEEP = `nests deeper than ${DEEPEST} levels`;
/** Beside its collections, the parser's stack holds the document and the scalar that it is reading. */
const TALLEST_STACK = DEEPEST + 2;

function* tokensOf(text: string, lines: LineCounter, refuse: Refusal): Generator<CST.Token> {
  const parser = new Parser(lines.addNewLine);
  lines.addNewLine(0);
  for (const lexeme of new Lexer().lex(text)) {
    yield* parser.next(lexeme);
    if (parser.stack.length > TALLEST_STACK) throw refuse(parser.offset, TOO_DEEP);
  }
  yield* parser.end();
}

/** The library's own check compares every key with every other. */
function checkKeys(document: Document, refuse: Refusal): void {
  visit(document, {
    Map(_, { items }) {
      const seen = new Set<unknown>();
      for (const key of items.map((pair) => pair.key).filter((node) => isScalar(node))) {
        if (seen.has(key.value)) throw refuse(key.range?.[0] ?? 0, 'Map keys must be unique');
        seen.add(key.value);
      }
    },
  });
}

function valueOf(document: Document.Parsed, refuse: Refusal): unknown {
  const [error] = document.errors;
  if (error) throw refuse(error.pos[0], error.message);
  checkKeys(document, refuse);
  try {
    const value: unknown = document.toJS();
    // Aliases can nest deeper than the text does, or for ever.
    if (isDeeperThan(DEEPEST, JSON.stringify(value))) throw new Error(TOO_DEEP);
    return value;
  } catch (cause) {
    const message = messageOf(cause);
    // An unquoted secret that begins with `*` reads as an alias, whose name ends the message.
    const problem = message.includes('circular')
      ? 'an alias lies inside its own anchor'
      : message.replace(/\): .*$/s, ')');
    throw refuse(document.range[0], problem);
  }
}

export function parseYaml(text: string, file: string): unknown[] {
  const lines = new LineCounter();
  const refuse: Refusal = (offset, problem) => {
    const { line, col } = lines.linePos(offset);
    return new UsageError(`${file}:${line}:${col}: ${problem}`);
  };
  const composer = new Composer({
    // `yes` is a boolean, while dates and `1:30` stay text.
    version: '1.1',
    customTags: (tags) =>
      tags.filter((tag) => typeof tag === 'string' || !(tag.format === 'TIME' || tag.tag.endsWith(':timestamp'))),
    uniqueKeys: false,
    logLevel: 'silent',
  });
  const documents = composer.compose(tokensOf(text.replace(/\r\n?/g, '\n'), lines, refuse));
  return Array.from(documents, (document) => valueOf(document, refuse));
}
