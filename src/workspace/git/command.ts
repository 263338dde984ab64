import type { Exit } from '../exit.ts';
import type { Invocation } from '../program.ts';

/** A subcommand. `args` follow its name; what it leaves out of the result is empty or zero. */
export type Subcommand = (invocation: Invocation) => Promise<Partial<Exit>>;
