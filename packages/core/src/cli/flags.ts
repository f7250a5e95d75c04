import { type Command, InvalidArgumentError, Option } from 'commander';
import { imageMirror, MIRROR_FORM } from '../manifests/mirror.ts';
import { parseDuration } from '../object/units.ts';
import type { Flag, Flags } from '../input/flags.ts';

/** Go's flag package takes `-kubeconfig` for `--kubeconfig`, and existing Deployments are written that way. */
export function goStyle(args: readonly string[]): string[] {
  return args.map((arg) => (/^-[a-z][a-z0-9-]+(=|$)/.test(arg) ? `-${arg}` : arg));
}

function parseBoolean(text: string): boolean {
  if (!/^(true|false|t|f|1|0)$/i.test(text)) throw new InvalidArgumentError('Use true or false.');
  return /^[t1]/i.test(text);
}

function optionOf({ name, description, value, default: fallback }: Flag): Option {
  const option =
    value === undefined
      ? new Option(`--${name} [true|false]`, description).preset('true').argParser(parseBoolean)
      : new Option(`--${name} <${value}>`, description);
  return fallback === undefined ? option : option.default(fallback);
}

/** Adds an operator's own flags to a command. Returns the way to read them once it has parsed. */
export function addFlags(command: Command, flags: readonly Flag[] = []): () => Flags {
  const options = flags.map((flag) => [flag.name, optionOf(flag)] as const);
  for (const [, option] of options) command.addOption(option);
  return () =>
    Object.fromEntries(
      options.map(([name, option]) => [name, command.getOptionValue(option.attributeName()) as Flags[string]]),
    );
}

/** Collects each `NAME=value` of a repeated flag. */
export function collectVariable(text: string, earlier: Record<string, string> = {}): Record<string, string> {
  const [, name, value] = /^(\w+)=(.*)$/s.exec(text) ?? [];
  if (name === undefined || value === undefined) throw new InvalidArgumentError('Use NAME=value.');
  return { ...earlier, [name]: value };
}

const collectPath = (path: string, earlier: string[] = []): string[] => [...earlier, path];

export function filenameOption(content: string): Option {
  const description = `a file or folder with ${content}; - is standard input; may be repeated`;
  return new Option('-f, --filename <path>', description).argParser(collectPath);
}

export const recursiveOption = (): Option => new Option('-R, --recursive', 'read the folders inside a folder too');

export function parseNamespace(text: string): string {
  if (!/^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?$/.test(text))
    throw new InvalidArgumentError('A namespace has up to 63 lower-case letters, digits and dashes.');
  return text;
}

export function parseImage(text: string): string {
  if (!/^[\w][\w.:/@-]*$/.test(text))
    throw new InvalidArgumentError('Use an image reference, such as registry.example/name:tag.');
  return text;
}

function parseMirror(text: string): string {
  const { data } = imageMirror.safeParse(text);
  if (data === undefined) throw new InvalidArgumentError(`It ${MIRROR_FORM}.`);
  return data;
}

export function mirrorOption(): Option {
  const description = 'pull every image from this registry and path, in place of its own registry';
  return new Option('--mirror <registry>', description).argParser(parseMirror);
}

export function parseCount(text: string): number {
  if (!/^[1-9]\d{0,8}$/.test(text)) throw new InvalidArgumentError('Use a whole number above 0.');
  return Number(text);
}

export function parseTimeout(text: string): number {
  const milliseconds = parseDuration(text) ?? 0;
  if (milliseconds <= 0) throw new InvalidArgumentError('Use a duration, such as 90s or 10m.');
  return milliseconds;
}
