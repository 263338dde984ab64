// Turns a judgement into what the learner reads. It only words what the stages recorded, and works
// nothing out again. In all of these sentences, backticks mark code.
import type { CallContext } from '../context.ts';
import { STAGE_NAMES, type Decision, type Part, type Stage } from '../decision.ts';
import { ruleOf, type Judgement, type Step } from '../evidence.ts';
import { hostOf } from '../match/tool.ts';
import { referenceTo } from '../rule.ts';
import { nameOf, phraseOf } from './phrases.ts';

const OPENINGS = { allow: 'It runs unasked', ask: 'It asks', deny: 'It is denied' };
const MAX_QUOTE_LENGTH = 60;

type Explanation = Pick<Decision, 'summary' | 'reason' | 'stages' | 'stagesOf' | 'rule'>;

export function explain(deciding: Judgement, partCount: number, context: CallContext): Explanation {
  const { verdict, subject, settledBy } = deciding;
  const rule = ruleOf(deciding);
  // A hook, or a rule for all of Bash, is about the whole call, so no one part is named.
  const isAboutTheCall = settledBy.evidence.code === 'hook-said' || (rule && !rule.specifier);
  const isOneOfSeveral = partCount > 1 && subject.kind !== 'line' && !isAboutTheCall;
  const part = isOneOfSeveral ? quote(subject.part?.text ?? '') : undefined;

  const reason =
    part && verdict === 'allow' ? 'every part of the line is allowed' : reasonOf(deciding, context);
  const because = part && verdict !== 'allow' ? ` because of ${part}:` : ', because';
  return {
    summary: `${OPENINGS[verdict]}${because} ${reason.replace(/[.\s]*$/, '.')}`,
    reason,
    stages: STAGE_NAMES.map((name) => explainStage(name, deciding, context)),
    ...(part && { stagesOf: part }),
    rule: rule && referenceTo(rule),
  };
}

export function explainPart(judgement: Judgement, context: CallContext): Part {
  const rule = ruleOf(judgement);
  return {
    text: judgement.subject.part?.text ?? '',
    verdict: judgement.verdict,
    reason: reasonOf(judgement, context),
    rule: rule && referenceTo(rule),
  };
}

function quote(text: string): string {
  const start = text.length > MAX_QUOTE_LENGTH ? `${text.slice(0, MAX_QUOTE_LENGTH)}…` : text;
  return `\`${start.replaceAll('`', "'")}\``;
}

function explainStage(name: Stage['name'], judgement: Judgement, context: CallContext): Stage {
  const step = judgement.steps.find(({ stage }) => stage === name);
  if (!step) return { name, status: 'not-reached', detail: '' };
  const { verdict, evidence } = step;
  const detail =
    evidence.code === 'rule'
      ? `\`${evidence.rule.text}\` in ${evidence.rule.file}`
      : phraseOf(evidence, judgement.subject, context);
  return verdict
    ? { name, status: 'decided', verdict, detail }
    : { name, status: 'passed', detail };
}

/** Why a subject got its verdict, as a lower-case phrase that can follow "because". */
function reasonOf(judgement: Judgement, context: CallContext): string {
  const { subject, steps, settledBy } = judgement;
  const phrase = ({ evidence }: Step) => phraseOf(evidence, subject, context);
  const cause =
    settledBy.stage === 'prompt' ? whyUnapproved(judgement, context) : phrase(settledBy);
  const refusal = steps.find(({ stage, verdict }) => stage === 'prompt' && verdict === 'deny');
  return refusal ? `${cause}, and ${phrase(refusal)}` : cause;
}

/** No stage gave a verdict, so the reason is what the last two found as they passed it on. */
function whyUnapproved({ subject, steps }: Judgement, context: CallContext): string {
  const [mode, allow] = steps.filter(({ stage }) => stage === 'mode' || stage === 'allow');
  const phrase = (step?: Step) => (step ? phraseOf(step.evidence, subject, context) : '');
  if (subject.obstacle) return phrase(mode);
  if (allow?.evidence.code === 'unsafe-variable') return phrase(allow);
  if (subject.kind === 'command') return `no allow rule matches, and ${phrase(mode)}`;
  if (mode?.evidence.code !== 'not-approved-by-mode') return phrase(mode);
  if (subject.kind === 'path') return `no rule allows changing ${nameOf(subject)}`;

  const { tool, access } = context.request;
  const host = access.kind === 'fetch' && hostOf(access.url);
  return `no rule allows ${host ? `fetching from \`${host}\`` : tool}`;
}
