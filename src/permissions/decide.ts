import type { Decision, Grant, PermissionRequest } from './decision.ts';
import { caveatsOf, stagesOf, summaryOf } from './explain.ts';
import {
  asked,
  settle,
  strictest,
  type DecisionContext,
  type Finding,
  type Situation,
} from './finding.ts';
import { judgeCall } from './judge-call.ts';
import { referenceTo } from './rule.ts';
import type { Settings } from './settings.ts';
import { judgeLine, type PartFinding } from './shell/judge-line.ts';

const MOST_RULES_SAVED = 5;

/** The verdict on a call, with its evidence. It is pure, and it never throws. */
export function decide(
  request: PermissionRequest,
  settings: Settings,
  context: DecisionContext,
): Decision {
  const situation = { ...context, settings };
  const findings = judge(request, situation).map((part) => ({
    ...settle(part, situation),
    text: part.text,
    whole: part.whole,
  }));
  const [first = { ...UNJUDGED, text: '', whole: undefined }, ...rest] = findings;
  const deciding = strictest(first, rest);
  const parts = request.access.kind === 'command' ? findings : [];

  return {
    verdict: deciding.verdict,
    summary: summaryOf(deciding, parts),
    stages: stagesOf(deciding, parts, situation),
    parts: parts.map(({ text, verdict, reason, rule }) => ({
      text,
      verdict,
      reason,
      rule: rule && referenceTo(rule),
    })),
    rule: deciding.rule && referenceTo(deciding.rule),
    grant: deciding.verdict === 'ask' ? combinedGrant(findings) : undefined,
    caveats: caveatsOf(request, situation),
    ...(deciding.verdict === 'ask' &&
      deciding.ground === 'plan' &&
      request.access.kind === 'edit' && { held: true }),
  };
}

const UNJUDGED = asked('unapproved', 'it could not be judged');

function judge(request: PermissionRequest, situation: Situation): PartFinding[] {
  const { access, tool } = request;
  return access.kind === 'command'
    ? judgeLine(request, access.command, situation)
    : [{ ...judgeCall(request, situation), text: tool }];
}

/** Offered only if it would settle every part that asks. */
function combinedGrant(findings: Finding[]): Grant | undefined {
  const grants = findings.filter(({ verdict }) => verdict === 'ask').map(({ grant }) => grant);
  if (grants.includes(undefined)) return undefined;
  const rules = [...new Set(grants.flatMap((grant) => grant?.rules ?? []))].slice(
    0,
    MOST_RULES_SAVED,
  );
  return Object.assign({}, ...grants, rules.length > 0 && { rules });
}
