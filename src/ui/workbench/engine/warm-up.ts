import type { Machine } from '../../../course/workbench/machine.ts';

const SOURCE = "import { exec } from 'node:child_process'; exec('true');";

/** Runs a small program, so that the type stripper, the interpreter and the shell all download. */
export async function warmUp(machine: Machine): Promise<void> {
  const unused = () => Promise.reject(new Error('The warm-up has no input and no network.'));
  const { error } = await machine.run({
    source: SOURCE,
    args: [],
    env: {},
    fetch: unused,
    readLine: unused,
    write: () => undefined,
    signal: new AbortController().signal,
  });
  if (error) throw new Error(error.message);
}
