// Predictions and goals that many exercises share.
import type { Call } from '../../agent/conversation.ts';
import type { Verdict as Ruling } from '../../permissions/decision.ts';
import { RULE_LISTS } from '../../permissions/rule.ts';
import { SETTINGS_FILES } from '../../permissions/scopes.ts';
import { parseCallLine } from '../../tools/call-line.ts';
import type { Goal, Grade, Prediction } from '../exercise/exercise.ts';
import type { Attempt } from './attempt.ts';
import { met, unmet } from './goals.ts';

export const VERDICT_LABELS = {
  allow: 'It runs unasked',
  ask: 'It asks',
  deny: 'It is denied',
} as const;

interface AboutCall {
  id: string;
  question: string;
  /** Which of the run's calls, counting from 0. */
  call: number;
}

/** Asked once the model has made the call, and settled by its result. */
export function predictResult({
  call,
  answer,
  because,
  ...rest
}: AboutCall & {
  options: string[];
  answer(call: Required<Pick<Call, 'result'>> & Call): string;
  because: string;
}): Prediction {
  return {
    ...rest,
    when: (run) => call < run.calls.length,
    answer(run) {
      const made = run.calls[call];
      return made?.result && answer({ ...made, result: made.result });
    },
    because(run) {
      const { failure } = run.calls[call]?.result ?? {};
      return failure === 'rejected' || failure === 'denied'
        ? 'The call was stopped before it could run.'
        : because;
    },
  };
}

/** Asked once the model has made the call, and settled by its decision. */
export function predictVerdict(
  { call, ...rest }: AboutCall,
  options: string[] = Object.values(VERDICT_LABELS),
): Prediction {
  return {
    ...rest,
    options,
    when: (run) => call < run.calls.length,
    answer(run) {
      const { decision, result } = run.calls[call] ?? {};
      return decision ? VERDICT_LABELS[decision.verdict] : result && 'It fails before any decision';
    },
    because(run) {
      const { decision, result } = run.calls[call] ?? {};
      return decision?.summary.replace(/^.*?because/, 'That is because') ?? result?.output ?? '';
    },
  };
}

/** `stop` is either of ask and deny. Calls are written as on the permissions page. */
export type ExpectedVerdicts = Partial<Record<Ruling | 'stop', string[]>>;

const EXPECTATIONS = {
  allow: 'run unasked',
  ask: 'ask',
  deny: 'be denied',
  stop: 'ask or be denied',
};

/** Says nothing until the learner has changed a settings file. */
export async function checkVerdicts(
  run: Attempt,
  wanted: ExpectedVerdicts,
  praise = '',
): Promise<Grade | undefined> {
  if (Object.values(SETTINGS_FILES).every((file) => run.file(file) === run.fileAtStart(file)))
    return undefined;
  for (const want of [...RULE_LISTS, 'stop'] as const) {
    for (const line of wanted[want] ?? []) {
      const { verdict, summary, caveats = [] } = await run.decide(parseCallLine(line));
      if (want === 'stop' ? verdict === 'allow' : verdict !== want)
        return unmet(caveats[0] ?? `\`${line}\` should ${EXPECTATIONS[want]}. ${summary}`);
    }
  }
  return met(praise);
}

/** A goal on what the settings would decide. Nothing needs to run. */
export const verdicts = (label: string, wanted: ExpectedVerdicts, praise?: string): Goal => ({
  label,
  check: (run) => checkVerdicts(run, wanted, praise),
});

/** Met as soon as `done` holds. If the agent stops first, the learner is told `miss`. */
export function outcome(
  run: Attempt,
  done: unknown,
  praise: string,
  miss: string,
): Grade | undefined {
  if (done) return met(praise);
  return run.stopped ? unmet(miss) : undefined;
}
