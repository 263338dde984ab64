// QuickJS's stack has no heading. It also names the sandbox's own files, and the constructors that
// made the error, none of which Node shows.
import { currentStack } from './errors.ts';

const PROGRAM_FRAME = /^ +at .*\bagent\.ts:\d+/;

let latestThrow: { value: unknown; stack: string } | undefined;

/** The program's own frames, from where it made an error or threw anything else. */
export function framesOf(thrown: unknown): string[] {
  const noted = latestThrow?.value === thrown ? latestThrow : undefined;
  const { stack } = thrown instanceof Error ? thrown : (noted ?? { stack: '' });
  const frames = String(stack).split('\n');
  const classes = thrown instanceof Error ? classesOf(thrown) : [];
  return frames.filter(
    (frame) => PROGRAM_FRAME.test(frame) && !classes.some((name) => frame.includes(`at ${name} (`)),
  );
}

function classesOf(object: object): string[] {
  const prototype = Object.getPrototypeOf(object);
  return prototype ? [prototype.constructor.name, ...classesOf(prototype)] : [];
}

export function noteThrow(value: unknown): unknown {
  if (!(value instanceof Error)) latestThrow = { value, stack: currentStack() };
  return value;
}

export function tidyStack(value: unknown): unknown {
  if (value instanceof Error && /^ +at /.test(String(value.stack)))
    Reflect.set(value, 'stack', [String(value), ...framesOf(value)].join('\n'));
  return value;
}
