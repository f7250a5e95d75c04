/** A window is open while the wall clock of its zone is within it, so daylight time can make it longer or shorter. */
import type { Problem } from '../errors.ts';

export const DAYS = ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'] as const;

export interface Window {
  days?: (typeof DAYS)[number][] | undefined;
  start: string;
  end: string;
  timeZone?: string | undefined;
}

const MINUTE_MS = 60_000;
const DAY = 24 * 60;
const WEEK = 7 * DAY;
const TIME = /^([01]?\d|2[0-3]):[0-5]\d$/;

const modulo = (value: number, period: number): number => ((value % period) + period) % period;

function minutesOf(time: string): number {
  const [hours, minutes] = time.split(':');
  return Number(hours) * 60 + Number(minutes);
}

/** A formatter holds memory outside the heap, so each is made once. */
const formatters = new Map<string, Intl.DateTimeFormat>();

/** Throws for a zone that is not known. */
function formatterFor(timeZone = 'UTC'): Intl.DateTimeFormat {
  const fields = { weekday: 'short', hour: 'numeric', minute: 'numeric', hourCycle: 'h23' } as const;
  const formatter = formatters.get(timeZone) ?? new Intl.DateTimeFormat('en-US', { timeZone, ...fields });
  formatters.set(timeZone, formatter);
  return formatter;
}

/** The minutes since Monday began, on the zone's wall clock. */
function minuteOfWeek(time: number, timeZone: string | undefined): number {
  const parts = formatterFor(timeZone).formatToParts(time);
  const part = (wanted: string): string | undefined => parts.find(({ type }) => type === wanted)?.value;
  return DAYS.findIndex((day) => day === part('weekday')) * DAY + Number(part('hour')) * 60 + Number(part('minute'));
}

function opening({ days, start, end, timeZone }: Window, now: number): number {
  const starts = (days ?? DAYS).map((day) => DAYS.indexOf(day) * DAY + minutesOf(start));
  const length = modulo(minutesOf(end) - minutesOf(start), DAY) || DAY;
  for (let time = now; ;) {
    const minute = minuteOfWeek(time, timeZone);
    if (starts.some((first) => modulo(minute - first, WEEK) < length)) return time;
    const after = (minutes: number): number => (Math.floor(time / MINUTE_MS) + minutes) * MINUTE_MS;
    let step = Math.min(...starts.map((first) => modulo(first - minute, WEEK)));
    // A step over a change of the clocks is shortened, until that change is met to the minute.
    while (step > 1 && minuteOfWeek(after(step), timeZone) !== (minute + step) % WEEK) step = Math.ceil(step / 2);
    time = after(step);
  }
}

/** The first moment from `now` on at which one of the windows is open. With none, that is `now`. */
export function nextOpening(windows: readonly Window[], now: number): number {
  return windows.length === 0 ? now : Math.min(...windows.map((window) => opening(window, now)));
}

function isZone(timeZone: string | undefined): boolean {
  try {
    return Boolean(formatterFor(timeZone));
  } catch {
    return false;
  }
}

export function windowProblems({ days, start, end, timeZone }: Window, field: string): Problem[] {
  const faults = {
    days:
      days &&
      !(days.length > 0 && days.every((day) => DAYS.includes(day))) &&
      `must list some of ${DAYS.join(', ')}; leave it out for every day`,
    start: !TIME.test(start) && 'must be a time from "00:00" to "23:59"',
    end:
      !TIME.test(end) && end !== '24:00'
        ? 'must be a time from "00:00" to "24:00"'
        : minutesOf(end) === minutesOf(start) && 'must differ from start; a whole day is "00:00" to "24:00"',
    timeZone: !isZone(timeZone) && `${JSON.stringify(timeZone)} is not a time zone such as Europe/Berlin`,
  };
  return Object.entries(faults).flatMap(([key, message]) => (message ? { field: `${field}.${key}`, message } : []));
}
