import { CheckFailure, fail } from './check-failure.ts';
import type { CheckResult } from './check-result.ts';
import { evidenceOf } from './evidence.ts';
import type { Machine } from './machine.ts';
import { Random } from './random.ts';
import type { RunRecord } from './record.ts';
import { runTrial, type Trial } from './trial.ts';
import { EARLIER_CHECKS, labelsOf, type Check, type Workbench } from './workbench.ts';

export interface CheckOptions {
  createMachine(): Machine;
  /** The same seed gives the same ids, names and values. */
  seed: number;
  signal?: AbortSignal;
}

/** Runs a workbench's checks until one fails. It returns a result for each of `labelsOf`. */
export async function runChecks(
  workbench: Workbench,
  source: string,
  options: CheckOptions,
): Promise<CheckResult[]> {
  const results: CheckResult[] = [];
  for (const [index, label] of labelsOf(workbench).entries()) {
    const check = workbench.checks[index];
    if (results.some(({ failure }) => failure)) results.push({ label, status: 'skipped' });
    else if (check) results.push(await runCheck(check, source, options));
    else results.push(await runEarlierChecks(workbench, source, options));
  }
  return results;
}

async function runEarlierChecks(
  { earlierChecks }: Workbench,
  source: string,
  options: CheckOptions,
): Promise<CheckResult> {
  for (const check of earlierChecks) {
    const { failure, run } = await runCheck(check, source, options);
    if (!failure) continue;
    const says = `The check “${check.label}” fails. ${failure.says}`;
    return { label: EARLIER_CHECKS, status: 'failed', failure: { ...failure, says }, run };
  }
  return { label: EARLIER_CHECKS, status: 'passed' };
}

export async function runCheck(
  { label, test }: Check,
  source: string,
  { createMachine, seed, signal }: CheckOptions,
): Promise<CheckResult> {
  const random = new Random(`${seed} ${label}`);
  let run: RunRecord | undefined;

  async function runAgent(trial: Trial) {
    const setup = { source, machine: createMachine(), random, signal };
    const { outcome, fault } = await runTrial(trial, setup);
    run = outcome.run;
    return fault === undefined ? outcome : fail(fault);
  }

  try {
    await test({ random, runAgent });
    return { label, status: 'passed', run };
  } catch (error) {
    if (!(error instanceof CheckFailure) || !run) throw error;
    const failure = { says: error.message, line: lineAtFault(run), evidence: evidenceOf(run) };
    return { label, status: 'failed', failure, run };
  }
}

/** A program that a check interrupted was not at fault on the line where it happened to be. */
const lineAtFault = ({ exit }: RunRecord) =>
  exit?.error?.kind === 'interrupted' ? undefined : exit?.error?.line;
