import type { Exit } from '../exit.ts';
import type { Invocation } from '../program.ts';

/** Runs one subcommand. Any field that it leaves out of its result is taken as empty or zero. */
export type Subcommand = (invocation: Invocation) => Promise<Partial<Exit>>;
