// The order of precedence. A subject goes through these stages until one of them gives a verdict.
// If that verdict is ask, or there is none, it goes on to the prompt.
import type { CallContext } from '../context.ts';
import type { StageName } from '../decision.ts';
import type { Finding, Judgement, Step } from '../evidence.ts';
import type { Subject } from '../subject.ts';
import { allowStage } from './allow.ts';
import { modeStage } from './mode.ts';
import { askStage, denyStage } from './restrictions.ts';

type RunStage = (subject: Subject, context: CallContext) => Finding;

const STAGES: [StageName, RunStage][] = [
  ['hooks', hooksStage],
  ['deny', denyStage],
  ['ask', askStage],
  ['mode', modeStage],
  ['allow', allowStage],
];

export function judge(subject: Subject, context: CallContext): Judgement {
  const steps: Step[] = [];
  for (const [stage, run] of STAGES) {
    const step = { stage, ...run(subject, context) };
    steps.push(step);
    if (step.verdict === 'ask') break;
    if (step.verdict) return { subject, steps, verdict: step.verdict, settledBy: step };
  }
  const prompt = { stage: 'prompt' as const, ...promptStage(context) };
  const settledBy = steps.find(({ verdict }) => verdict) ?? prompt;
  return { subject, steps: [...steps, prompt], verdict: prompt.verdict, settledBy };
}

/**
 * Only a hook's no is final. Its ask takes effect in the ask stage and its yes in the allow stage,
 * so a deny rule beats both.
 */
function hooksStage(_: Subject, { hook, hooksRun = 0 }: CallContext): Finding {
  if (hook?.verdict === 'deny')
    return { verdict: 'deny', evidence: { code: 'hook-said', ...hook } };
  return { evidence: { code: 'hooks-ran', count: hooksRun, verdict: hook?.verdict } };
}

/** The user is asked, unless the mode or a setting says that nobody is there to answer. */
function promptStage({ mode, settings }: CallContext): Required<Finding> {
  if (mode === 'dontAsk') return { verdict: 'deny', evidence: { code: 'dont-ask' } };
  const name = 'denyInsteadOfPrompting';
  const file = settings.switches[name];
  if (file) return { verdict: 'deny', evidence: { code: 'switch', name, file } };
  return { verdict: 'ask', evidence: { code: 'left-for-user' } };
}
