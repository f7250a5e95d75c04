import { plural } from '../../object/words.ts';
import { type Paint, printable } from '../text.ts';
import type { FieldChange } from '../../merge/describe.ts';
import { describe } from '../../object/meta.ts';
import type { PredictedChange } from './prediction.ts';
import type { Preview } from './preview.ts';

const MARKS = {
  create: ['+', 'green'],
  update: ['~', 'yellow'],
  recreate: ['!', 'magenta'],
  delete: ['-', 'red'],
} as const;
const LONGEST_VALUE = 160;
const CONTEXT = 30;

/** Long values are cut around the first place where they differ. JSON keeps control characters off the terminal. */
function excerpts({ from, to }: FieldChange): (string | undefined)[] {
  const texts = [from, to].map((value) => (value === undefined ? undefined : JSON.stringify(value)));
  const [a = '', b = ''] = texts;
  let same = 0;
  while (same < a.length && a[same] === b[same]) same++;
  const start = Math.max(a.length, b.length) > LONGEST_VALUE ? Math.max(0, same - CONTEXT) : 0;
  return texts.map((text) => {
    const end = start + LONGEST_VALUE;
    return text && `${start > 0 ? '...' : ''}${text.slice(start, end)}${text.length > end ? '...' : ''}`;
  });
}

function linesOf(change: PredictedChange, paint: Paint): string[] {
  const { action, fields, restarts } = change;
  const [mark, colour] = MARKS[action];
  const pods =
    restarts > 0 ? paint('bold', `  (${action === 'delete' ? 'stops' : 'restarts'} ${plural(restarts, 'pod')})`) : '';
  return [
    paint(colour, `${mark} ${action} ${describe(change)}`) + pods,
    ...(action === 'update' && fields.length === 0
      ? [paint('dim', "    only the operator's last-applied record")]
      : []),
    ...fields.flatMap((field) => {
      const [from, to] = excerpts(field);
      return [
        `    ${printable(field.path)}`,
        ...(from === undefined ? [] : [paint('red', `      - ${from}`)]),
        ...(to === undefined ? [] : [paint('green', `      + ${to}`)]),
      ];
    }),
  ];
}

function summaryOf(changes: readonly PredictedChange[], uncertain: Preview['uncertain']): string {
  const more = uncertain.reduce((sum, { restarts }) => sum + restarts, 0);
  const caveat = more > 0 ? ` ${plural(more, 'other pod')} may restart.` : '';
  if (changes.length === 0) return `No changes.${caveat}`;
  const counts = Object.keys(MARKS).flatMap((action) => {
    const { length } = changes.filter((change) => change.action === action);
    return length > 0 ? `${length} to ${action}` : [];
  });
  const pods = changes.reduce((sum, { action, restarts }) => sum + (action === 'delete' ? 0 : restarts), 0);
  return `${counts.join(', ')}; ${pods > 0 ? plural(pods, 'pod') : 'no pod'} to restart.${caveat}`;
}

export function printPreview(
  { changes, steps, rollouts, uncertain, paused, waiting, problems }: Preview,
  paint: Paint,
): string[] {
  const at = (when: PredictedChange['when']): string[] =>
    changes.filter((change) => change.when === when && !change.step).flatMap((change) => linesOf(change, paint));
  const then = paused.length > 0 ? `Once ${paused.join(' and ')} is resumed:` : 'Once that has rolled out:';
  const blocks = [
    at('next'),
    at('later').length > 0 ? [paint('bold', then), ...at('later')] : [],
    ...steps.map((step) => {
      const lines = changes.filter((change) => change.step === step).flatMap((change) => linesOf(change, paint));
      return [paint('bold', `In ${step}:`), ...(lines.length > 0 ? lines : [paint('dim', '  no change foreseen')])];
    }),
    ...rollouts.map(({ daemonSet, stages }) => [
      paint('bold', `${daemonSet} rolls out in stages:`),
      ...stages.map((stage) => `  ${printable(stage)}`),
    ]),
    uncertain.map((one) =>
      paint(
        'yellow',
        `? ${describe(one)}  (restarts ${plural(one.restarts, 'pod')} if the new image differs in ${one.cause})`,
      ),
    ),
    waiting.length > 0
      ? [paint('bold', 'Not previewed, since it waits:'), ...waiting.map((what) => `  ${printable(what)}`)]
      : [],
    changes.length > 0 || problems.length === 0 ? [summaryOf(changes, uncertain)] : [],
  ];
  return blocks.filter(({ length }) => length > 0).flatMap((block, index) => (index > 0 ? ['', ...block] : block));
}
