// The files in this folder run inside QuickJS. This one is their only way out.
// They load once, before any run, so none of them may call the host while it loads.
import type { Bridge, Calls, Outcome, Tasks } from '../protocol.ts';

const bridge: Bridge = Reflect.get(globalThis, 'bridge');
Reflect.deleteProperty(globalThis, 'bridge');

export function call<Name extends keyof Calls>(
  name: Name,
  ...args: Parameters<Calls[Name]>
): ReturnType<Calls[Name]> {
  const last = args.at(-1);
  const reply =
    last instanceof ArrayBuffer
      ? bridge(name, JSON.stringify(args.slice(0, -1)), last)
      : bridge(name, JSON.stringify(args));
  const { value, error } = typeof reply === 'string' ? JSON.parse(reply) : { value: reply };
  if (error) throw Object.assign(new Error(error.message), error);
  return value;
}

const listeners = new Map<number, (outcome: Outcome<never>) => unknown>();

/** Returns the task's id. */
export function startTask<Name extends keyof Tasks>(
  name: Name,
  args: Parameters<Tasks[Name]>,
  onEnd: (outcome: Outcome<ReturnType<Tasks[Name]>>) => unknown,
): number {
  const id = call('startTask', name, args);
  listeners.set(id, onEnd);
  return id;
}

export function endTask(id: number, outcome: Outcome<never>): void {
  const onEnd = listeners.get(id);
  listeners.delete(id);
  onEnd?.(outcome);
}

/** Waits for the next turn of the event loop, as any real input or output does. */
export const nextTurn = () =>
  new Promise<void>((resolve) => startTask('turn', [], () => resolve()));
