import { call } from './host.ts';
import { inspect } from './inspect.ts';
import { process } from './process.ts';
import { framesOf } from './stacks.ts';

function describe(thrown: unknown): string {
  if (!(thrown instanceof Error)) return `Uncaught ${inspect(thrown)}`;
  // A failed `fetch` gives its reason only in its cause.
  return thrown.cause instanceof Error ? `${thrown} (${thrown.cause.message})` : String(thrown);
}

/** Ends the program with an error, unless it listens for errors that nothing caught. */
export function reportUncaught(thrown: unknown): void {
  try {
    if (process.emit('uncaughtException', thrown)) return;
  } catch (fromListener) {
    thrown = fromListener;
  }
  call('uncaught', describe(thrown), framesOf(thrown).join('\n'));
}
