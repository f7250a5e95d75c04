/** Loaded before a program, this puts its `Date` ahead by the milliseconds in `WALL_CLOCK_FILE`. */
import { readFileSync } from 'node:fs';

const MachineDate = Date;
const now = (): number => MachineDate.now() + Number(readFileSync(process.env.WALL_CLOCK_FILE ?? '', 'utf8'));

globalThis.Date = new Proxy(MachineDate, {
  construct: (target, args, newTarget) =>
    Reflect.construct(target, args.length > 0 ? args : [now()], newTarget) as Date,
  get: (target, key) => (key === 'now' ? now : (Reflect.get(target, key) as unknown)),
});
