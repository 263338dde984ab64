// This is the entry to the permission engine. Given a call and the user's settings, it answers
// allow, ask or deny, and says why. It breaks the call into subjects, puts each one through the
// stages, and takes the strictest verdict. docs/permissions.md walks through an example.
import type { CallContext, DecisionContext } from './context.ts';
import { STAGE_NAMES, type Decision, type PermissionRequest } from './decision.ts';
import { ruleOf, type Judgement } from './evidence.ts';
import { caveatsOf } from './explain/caveats.ts';
import { explain, explainPart } from './explain/explain.ts';
import { grantFor } from './grant.ts';
import { ResolvedPath } from './resolved-path.ts';
import type { Settings } from './settings/settings.ts';
import { subjectsOfLine } from './shell/line-subjects.ts';
import { judge } from './stages/judge.ts';
import type { Subject } from './subject.ts';

const STRICTNESS = { allow: 0, ask: 1, deny: 2 };

/** Returns the verdict on a call, with its evidence. It is pure, and it never throws. */
export function decide(
  request: PermissionRequest,
  settings: Settings,
  decisionContext: DecisionContext,
): Decision {
  const context = { ...decisionContext, settings, request };
  const judgements = judgeSubjects(context);
  const deciding = judgements.reduce(stricterOf);
  const { verdict, settledBy, steps } = deciding;
  const parts = partsOf(judgements);

  return {
    verdict,
    ...explain(deciding, parts.length, context),
    parts: parts.map((part) => explainPart(part, context)),
    caveats: caveatsOf(verdict, context),
    ...(verdict === 'ask' && { grant: grantFor(judgements, context) }),
    ...(verdict === 'ask' && settledBy.evidence.code === 'held-for-plan' && { held: true }),
    ...(steps.some(isSuppressedPrompt) && { hookMayApprove: true }),
  };
}

export function judgeSubjects(context: CallContext): Judgement[] {
  return subjectsOf(context).map((subject) => judge(subject, context));
}

// #region subjects
function subjectsOf(context: CallContext): Subject[] {
  const { access } = context.request;
  if (access.kind === 'command') return subjectsOfLine(access.command, context);
  if (access.kind !== 'read' && access.kind !== 'edit') return [{ kind: 'tool' }];
  const file = new ResolvedPath(access.path, context);
  return [{ kind: 'path', file, use: access.kind, via: 'tool' }];
}
// #endregion

/** Deny beats ask, and ask beats allow. In a tie, the one that better explains the call wins. */
export function stricterOf(one: Judgement, other: Judgement): Judgement {
  const difference =
    STRICTNESS[other.verdict] - STRICTNESS[one.verdict] || weightOf(other) - weightOf(one);
  return difference > 0 ? other : one;
}

/**
 * Of two approvals, the later says more, since it took a rule. Of two refusals, the earlier is harder
 * to overturn. At the prompt, an obstacle says most, since no ordinary rule would help.
 */
function weightOf({ verdict, settledBy, subject }: Judgement): number {
  const position = STAGE_NAMES.indexOf(settledBy.stage);
  if (verdict === 'allow') return position;
  const hasObstacle = settledBy.stage === 'prompt' && subject.obstacle !== undefined;
  return -position + (hasObstacle ? 0.5 : 0);
}

/** The strictest judgement on each part of a line. The line itself is listed if it adds anything. */
function partsOf(judgements: Judgement[]): Judgement[] {
  const strictest = new Map<unknown, Judgement>();
  for (const judgement of judgements) {
    const { kind, part } = judgement.subject;
    if (!part || (kind === 'line' && !addsAnything(judgement, judgements))) continue;
    strictest.set(part, stricterOf(strictest.get(part) ?? judgement, judgement));
  }
  return [...strictest.values()];
}

function addsAnything(line: Judgement, all: Judgement[]): boolean {
  const isRepeat = (other: Judgement) =>
    other !== line &&
    other.settledBy.stage === line.settledBy.stage &&
    ruleOf(other) === ruleOf(line);
  if (line.verdict === 'allow') return false;
  return line.settledBy.stage === 'prompt' || !all.some(isRepeat);
}

/** Under `denyInsteadOfPrompting`, a PermissionRequest hook still gets its turn to approve. */
const isSuppressedPrompt = ({ stage, evidence }: Judgement['steps'][number]) =>
  stage === 'prompt' && evidence.code === 'switch';
