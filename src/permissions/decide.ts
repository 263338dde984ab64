// This is the entry to the permission engine. Given a call and the user's settings, it answers
// allow, ask or deny, and says why. It changes nothing, and whatever else it needs is passed in:
// the mode, the hooks' verdict and a way to resolve symlinks.
import type { Decision, Grant, PermissionRequest } from './decision.ts';
import { caveatsOf, stagesOf, summaryOf } from './explain.ts';
import {
  applyHookAndMode,
  asked,
  strictest,
  type DecisionContext,
  type Finding,
  type PolicyContext,
} from './finding.ts';
import { judgeCall } from './judge-call.ts';
import { referenceTo } from './rule.ts';
import type { Settings } from './settings/settings.ts';
import { judgeLine, type PartFinding } from './shell/judge-line.ts';

const MAX_RULES_SAVED = 5;

/** Returns the verdict on a call, with its evidence. It is pure, and it never throws. */
export function decide(
  request: PermissionRequest,
  settings: Settings,
  decisionContext: DecisionContext,
): Decision {
  const context = { ...decisionContext, settings };
  const findings = judge(request, context).map((part) => ({
    ...applyHookAndMode(part, context),
    text: part.text,
    whole: part.whole,
  }));
  const [first = { ...UNJUDGED, text: '', whole: undefined }, ...rest] = findings;
  const deciding = strictest(first, rest);
  const parts = request.access.kind === 'command' ? findings : [];

  return {
    verdict: deciding.verdict,
    summary: summaryOf(deciding, parts),
    stages: stagesOf(deciding, parts, context),
    parts: parts.map(({ text, verdict, reason, rule }) => ({
      text,
      verdict,
      reason,
      rule: rule && referenceTo(rule),
    })),
    rule: deciding.rule && referenceTo(deciding.rule),
    grant: deciding.verdict === 'ask' ? combinedGrant(findings) : undefined,
    caveats: caveatsOf(request, context),
    ...(deciding.verdict === 'ask' &&
      deciding.basis === 'plan' &&
      request.access.kind === 'edit' && { held: true }),
  };
}

const UNJUDGED = asked('unapproved', 'it could not be judged');

function judge(request: PermissionRequest, context: PolicyContext): PartFinding[] {
  const { access, tool } = request;
  return access.kind === 'command'
    ? judgeLine(request, access.command, context)
    : [{ ...judgeCall(request, context), text: tool }];
}

/**
 * Combines the "don't ask again" choices of the parts that ask, keeping at most five rules. Returns
 * undefined if any of those parts has none.
 */
function combinedGrant(findings: Finding[]): Grant | undefined {
  const grants = findings.filter(({ verdict }) => verdict === 'ask').map(({ grant }) => grant);
  if (grants.includes(undefined)) return undefined;
  const rules = [...new Set(grants.flatMap((grant) => grant?.rules ?? []))].slice(
    0,
    MAX_RULES_SAVED,
  );
  return Object.assign({}, ...grants, rules.length > 0 && { rules });
}
