import { plural } from '../../object/words.ts';
import { type Paint, printable } from '../text.ts';
import { describe, keyOf } from '../../object/meta.ts';
import type { ComponentReport, ObjectReport, Report, ResourceReport, State } from './report.ts';

interface Branch {
  text: string;
  children?: Branch[];
}

const MARKS = { ready: ['✓', 'green'], progressing: ['…', 'yellow'], failing: ['✗', 'red'] } as const;
/** A component that was never applied has nothing but missing objects to tell of. */
const MOST_OBJECTS = 6;
const UNITS = [
  ['day', 86_400_000],
  ['hour', 3_600_000],
  ['minute', 60_000],
] as const;

function tree({ text, children = [] }: Branch): string[] {
  return [
    text,
    ...children.flatMap((child, index) => {
      const [first, rest] = index === children.length - 1 ? ['└─ ', '   '] : ['├─ ', '│  '];
      return tree(child).map((line, at) => (at === 0 ? first : rest) + line);
    }),
  ];
}

function expiry(notAfter: string, now: number): string {
  const left = Date.parse(notAfter) - now;
  const [unit, ms] = UNITS.find(([, ms]) => left >= 2 * ms) ?? UNITS[2];
  return left > 0 ? `expires in ${plural(Math.floor(left / ms), unit)} (${notAfter})` : `expired at ${notAfter}`;
}

export function printReport(
  { operator, resources, certificates, notes, blocker }: Report,
  paint: Paint,
  now: number,
): string[] {
  const marked = (state: State, text: string, note?: string): string =>
    `${paint(MARKS[state][1], MARKS[state][0])} ${printable(text)}${note ? `  ${paint('dim', note)}` : ''}`;
  const object = (one: ObjectReport): Branch => ({ text: marked(one.state, describe(one), one.message) });
  const component = ({ name, state, size, waitingFor, objects }: ComponentReport): Branch => ({
    text: marked(state, name, waitingFor === undefined ? plural(size, 'object') : `waits: ${waitingFor}`),
    children: [
      ...objects.slice(0, MOST_OBJECTS).map(object),
      ...(objects.length > MOST_OBJECTS ? [{ text: `and ${objects.length - MOST_OBJECTS} more` }] : []),
    ],
  });
  const resource = (one: ResourceReport): Branch => {
    const holding = one.conditions.filter(({ status }) => status === 'True').map(({ type }) => type);
    const note = [one.phase, ...holding].filter(Boolean).join(', ');
    return { text: marked(one.state, describe(one), note), children: one.components.map(component) };
  };
  const expiries = certificates.map(({ secret: name, namespace, notAfter }) => ({
    text: marked(Date.parse(notAfter) > now ? 'ready' : 'failing', keyOf({ name, namespace }), expiry(notAfter, now)),
  }));
  return [
    object(operator).text,
    ...resources.flatMap((one) => tree(resource(one))),
    ...(expiries.length > 0 ? tree({ text: 'Certificates', children: expiries }) : []),
    '',
    ...notes.map((note) => `${paint('bold', 'Note:')}    ${printable(note)}`),
    ...(blocker
      ? [
          `${paint('bold', 'Blocked:')} ${printable(blocker.message)}`,
          `${paint('bold', 'To do:')}   ${printable(blocker.remedy)}`,
        ]
      : ['Nothing is blocked.']),
  ];
}
