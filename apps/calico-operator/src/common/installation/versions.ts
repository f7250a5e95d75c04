/** Which release may be chosen, and which may follow which. Pure. */
import { field, InvalidInput, isList, type Problem } from '@operators/core';
import { DEFAULT_RELEASE, type Lack, type Line, LINES, type NodeTraits, type Release } from '../../release.ts';

export const VERSION_FIELD = 'spec.version';

/** Calico's own guides cover no longer jump. */
const MOST_LINES = 2;
const VERSION = /^v3\.(0|[1-9]\d{0,3})\.(0|[1-9]\d{0,3})$/;
const SUPPORTED = LINES.map(({ name }) => name)
  .join(', ')
  .replace(/, (?!.*,)/, ' and ');

/** Both are `NaN` for a text that is no release, so that every comparison with it fails. */
const minorOf = (version: string): number => Number(VERSION.exec(version)?.[1]);
const patchOf = (version: string): number => Number(VERSION.exec(version)?.[2]);

export function releaseOf(version: string): Release | undefined {
  const line = LINES.find(({ newest }) => minorOf(newest) === minorOf(version));
  return line && { version, line };
}

/** A release's line, or the oldest here for one that can only be upgraded from. */
export function nearestLine(version: string): Line {
  return LINES.find(({ newest }) => minorOf(version) <= minorOf(newest)) ?? DEFAULT_RELEASE.line;
}

/** Whether a running release may have what no line here has. */
export function isBeyondKnown(running: string | undefined): boolean {
  return running !== undefined && !LINES.some(({ newest }) => minorOf(running) <= minorOf(newest));
}

/** The lines that an upgrade enters, its target's included. */
export function linesEntered(from: string, { version }: Release): Line[] {
  return LINES.filter(({ newest }) => minorOf(from) < minorOf(newest) && minorOf(newest) <= minorOf(version));
}

/** The newest release that an upgrade can reach from this one. */
function furthestFrom(running: string): string | undefined {
  return LINES.findLast(({ newest }) => minorOf(newest) - minorOf(running) <= MOST_LINES)?.newest;
}

export function requireRelease(version: string, field: string, running = ''): Release {
  const release = releaseOf(version);
  if (release) return release;
  const fault = VERSION.test(version)
    ? `Calico ${version} is not supported by this operator, which has ${SUPPORTED}`
    : `${JSON.stringify(version)} is not a release of Calico`;
  // None of the releases on offer is older than the one that runs.
  const offered = LINES.filter(({ newest }) => !(minorOf(newest) < minorOf(running))).map(({ newest }) =>
    minorOf(newest) === minorOf(running) && patchOf(running) > patchOf(newest) ? running : newest,
  );
  throw new InvalidInput({ field, message: `${fault}; use ${offered.join(' or ')}` });
}

function leftAlone(running: string): InvalidInput {
  const next = isBeyondKnown(running) ? undefined : furthestFrom(running);
  const remedy = next
    ? `set ${VERSION_FIELD} to ${next} to upgrade it, or go back to the tigera/operator that installed it`
    : 'go back to the operator that installed it';
  return new InvalidInput({
    field: '',
    message: `Calico ${running} is installed, and this operator supports only ${SUPPORTED}, so it changes nothing but certificates; ${remedy}`,
  });
}

function moveFault(running: string, { version }: Release): string | undefined {
  const lines = minorOf(version) - minorOf(running);
  if (lines < 0)
    return `Calico ${running} is installed, and cannot go back to ${version}, which is of an earlier line; set ${running}, or remove the field`;
  if (lines <= MOST_LINES) return undefined;
  const stop = furthestFrom(running);
  const remedy = stop ? `upgrade to ${stop} first` : 'upgrade with tigera/operator first';
  return `Calico ${running} is installed, and ${version} is more than ${MOST_LINES} lines ahead of it; ${remedy}`;
}

/** The release to run. Throws, with the remedy, if nothing may be changed. */
export function chooseRelease(named: string | undefined, running: string | undefined): Release {
  if (running === undefined) return named ? requireRelease(named, VERSION_FIELD) : DEFAULT_RELEASE;
  if (!named || isBeyondKnown(running)) {
    const release = releaseOf(running);
    if (!release) throw leftAlone(running);
    return release;
  }
  const release = requireRelease(named, VERSION_FIELD, running);
  const message = moveFault(running, release);
  if (message) throw new InvalidInput({ field: VERSION_FIELD, message });
  return release;
}

function valuesAt(value: unknown, path: readonly string[]): unknown[] {
  if (isList(value)) return value.flatMap((item) => valuesAt(item, path));
  const [key, ...rest] = path;
  if (value === undefined) return [];
  return key === undefined ? [value] : valuesAt(field(value, key), rest);
}

const fieldOf = (lack: Lack): string => (typeof lack === 'string' ? lack : lack.field);

/** The fields of an Installation's spec, or of that of an add-on of this kind, that the release does not have. */
export function lackedFields(spec: object | undefined, { version, line }: Release, addonKind?: string): Problem[] {
  const askedOf = ({ lacks, addonsLack }: Line): Lack[] =>
    (addonKind ? (addonsLack[addonKind] ?? []) : lacks).filter((lack) =>
      valuesAt({ spec }, fieldOf(lack).split('.')).some((value) => typeof lack === 'string' || value === lack.value),
    );
  const asked = askedOf(line);
  return asked
    .filter((lack) => asked.find((other) => fieldOf(other) === fieldOf(lack)) === lack)
    .map((lack) => {
      // There is no way back to an earlier line, and no reason to go further than the nearest.
      const later = LINES.slice(LINES.indexOf(line)).find((one) => !askedOf(one).map(fieldOf).includes(fieldOf(lack)));
      const what = typeof lack === 'string' ? 'this setting' : `the value ${lack.value}`;
      const remedy = later ? `remove it, or run ${later.newest}` : 'remove it';
      return { field: fieldOf(lack), message: `Calico ${version} does not have ${what}; ${remedy}` };
    });
}

/** The traits that the release's first operator gave calico-node, if they are not those of its line. */
export function earlyTraits({ version, line: { early } }: Release): NodeTraits | undefined {
  return early && patchOf(version) < patchOf(early.before) ? early : undefined;
}

export function releaseWarnings({ version, line }: Release): string[] {
  if (patchOf(version) <= patchOf(line.newest)) return [];
  return [`Calico ${version} is newer than this operator, which runs its images with the objects of ${line.newest}`];
}
