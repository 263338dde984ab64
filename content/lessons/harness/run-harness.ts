// The module's figures show real runs of a harness, which the build makes with this.
import { Random } from '#src/course/workbench/random.ts';
import { sandboxMachine } from '#src/course/workbench/sandbox-machine.ts';
import { runTrial, type Outcome, type Trial } from '#src/course/workbench/trial.ts';
import { nodeHosts } from '#src/workspace/node-hosts.ts';

/** A fault that would fail a check stops the build. */
export async function runHarness(source: string, trial: Trial): Promise<Outcome> {
  const setup = { source, machine: sandboxMachine(nodeHosts), random: new Random('figure') };
  const { outcome, fault } = await runTrial(trial, setup);
  if (fault) throw new Error(`A figure's run of the harness failed. ${fault}`);
  return outcome;
}

/** Makes a variation of a harness. It throws if the text to replace is no longer there. */
export function withChange(source: string, oldText: string, newText: string): string {
  if (!source.includes(oldText)) throw new Error(`The harness no longer has: ${oldText}`);
  return source.replace(oldText, () => newText);
}
