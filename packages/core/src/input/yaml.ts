/** YAML as kubectl reads it. The library's stages are run one by one, so that limits are checked as it grows. */
import {
  Composer,
  CST,
  type Document,
  isAlias,
  isCollection,
  isNode,
  isPair,
  isScalar,
  Lexer,
  LineCounter,
  Parser,
  visit,
  type YAMLError,
} from 'yaml';
import { messageOf, UsageError } from '../errors.ts';
import { DEEPEST, isDeeperThan } from '../object/json.ts';

type Refusal = (offset: number, problem: string) => UsageError;

const TOO_DEEP = `nests deeper than ${DEEPEST} levels`;
/** Beside its collections, the parser's stack holds the document and the scalar that it is reading. */
const TALLEST_STACK = DEEPEST + 2;

/** The library keeps hundreds of bytes for each lexeme of a document. Calico's 3 MB of CRDs have 173,000. */
const MOST_LEXEMES = 500_000;
const MOST_LEXEMES_IN_FILE = 1_000_000;
const MOST_DOCUMENTS = 10_000;
/** The library searches all of a document's anchors and aliases for each alias. */
const MOST_ALIASES = 1000;
/** What aliases may add to a file, in characters. A node and an alias count for the work that they cause. */
const MOST_REPEATED = 16 * 2 ** 20;
const NODE_SIZE = 32;
const ALIAS_SIZE = 256;

function* tokensOf(text: string, lines: LineCounter, refuse: Refusal): Generator<CST.Token> {
  const parser = new Parser(lines.addNewLine);
  const limit = (count: number, most: number, holder: string, what: string): void => {
    if (count > most) throw refuse(parser.offset, `the ${holder} has more than ${most} ${what}; split it`);
  };
  let [inFile, documents, lexemes, aliases] = [0, 0, 0, 0];
  let isScalarNext = false;
  lines.addNewLine(0);
  for (const lexeme of new Lexer().lex(text)) {
    for (const token of parser.next(lexeme)) {
      if (token.type === 'error') throw refuse(token.offset, unquoted(token.message));
      if (token.type === 'document') {
        limit(++documents, MOST_DOCUMENTS, 'file', 'documents');
        [lexemes, aliases] = [0, 0];
      }
      yield token;
    }
    if (parser.stack.length > TALLEST_STACK) throw refuse(parser.offset, TOO_DEEP);
    limit(++lexemes, MOST_LEXEMES, 'document', 'YAML tokens');
    limit(++inFile, MOST_LEXEMES_IN_FILE, 'file', 'YAML tokens');
    if (!isScalarNext && /^[*&]/.test(lexeme)) limit(++aliases, MOST_ALIASES, 'document', 'anchors and aliases');
    isScalarNext = lexeme === CST.SCALAR;
  }
  yield* parser.end();
}

/** What a document's aliases add to it. The library's own measure reads the whole document again for each. */
function repeatedIn(document: Document.Parsed, refuse: Refusal): number {
  const anchors = new Map<string, { size?: number }>();
  let repeated = 0;
  const sizeOf = (node: unknown): number => {
    if (isPair(node)) return sizeOf(node.key) + sizeOf(node.value);
    if (!isNode(node)) return 0;
    if (isAlias(node)) {
      const { size } = anchors.get(node.source) ?? { size: 0 };
      if (size === undefined) throw refuse(document.range[0], 'an alias lies inside its own anchor');
      repeated += ALIAS_SIZE + size;
      return ALIAS_SIZE + size;
    }
    const measure: { size?: number } = {};
    if (node.anchor) anchors.set(node.anchor, measure);
    const inner = isCollection(node)
      ? (node.items as unknown[]).reduce<number>((sum, item) => sum + sizeOf(item), 0)
      : (node.source?.length ?? 0);
    return (measure.size = NODE_SIZE + inner);
  };
  sizeOf(document.contents);
  return repeated;
}

/** The library puts the text at fault after a colon, and that text may be a secret. */
const unquoted = (message: string): string => message.replace(/(?<=\S): .*$/s, '');

/** These messages have the text in their middle. */
const REWORDED: Partial<Record<YAMLError['code'], string>> = {
  TAG_RESOLVE_FAILED: 'Invalid tag; quote a value that begins with !',
  BAD_DQ_ESCAPE: 'Invalid escape sequence',
  BAD_DIRECTIVE: 'Invalid directive',
  BAD_SCALAR_START: 'Plain value starts with a reserved character; quote it',
};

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
  if (error) throw refuse(error.pos[0], REWORDED[error.code] ?? unquoted(error.message));
  checkKeys(document, refuse);
  try {
    const value: unknown = document.toJS({ maxAliasCount: -1 });
    // Aliases can nest deeper than the text does.
    if (isDeeperThan(DEEPEST, JSON.stringify(value))) throw new Error(TOO_DEEP);
    return value;
  } catch (cause) {
    throw refuse(document.range[0], unquoted(messageOf(cause)));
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
  let repeated = 0;
  // The library makes an Error of every fault, and their stacks would cost more than the document.
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = 0;
  try {
    return Array.from(documents, (document) => {
      repeated += repeatedIn(document, refuse);
      if (repeated > MOST_REPEATED)
        throw refuse(document.range[0], `aliases repeat more than ${MOST_REPEATED / 2 ** 20} MiB`);
      return valueOf(document, refuse);
    });
  } finally {
    Error.stackTraceLimit = stackTraceLimit;
  }
}
