// Puts each rule through the checks, and reports the first fault that it has.
import { ruleFromText, type Rule } from '../rule.ts';
import { asCode } from '../settings/problem.ts';
import { checkAnyWebsite, checkWholeDrive } from './checks/broad-access.ts';
import { checkBroadCommand } from './checks/broad-commands.ts';
import { checkCommand } from './checks/commands.ts';
import { checkExactGuard } from './checks/exact-guards.ts';
import { checkMalformed } from './checks/malformed.ts';
import { checkAnchor, checkPath } from './checks/paths.ts';
import { checkShadowed } from './checks/shadowed.ts';
import { checkSpecifier, checkToolName } from './checks/tool-names.ts';
import type { Check, Finding, CandidateFix, ReviewContext } from './finding.ts';
import { tryFix, type Entry } from './try-fix.ts';
import type { Warning } from './warning.ts';

const SPELLING = [
  checkToolName,
  checkSpecifier,
  checkCommand,
  checkPath,
  checkAnchor,
  checkExactGuard,
];
const BREADTH = [checkBroadCommand, checkWholeDrive, checkAnyWebsite];

/** `write(/etc/**)` has three slips. A replacement that needs more rounds than this is dropped. */
const MAX_SLIPS = 4;

/** A whole script is sometimes saved as a rule. Trying a fix on one would be slow, and unreadable. */
const MAX_FIXED_LENGTH = 2000;

function firstFinding(checks: Check[], rule: Rule, context: ReviewContext): Finding | undefined {
  for (const check of checks) {
    const finding = check(rule, context);
    if (finding) return finding;
  }
  return undefined;
}

/** Mends whatever else is wrong with a replacement. No fix may bring a warning of its own. */
function withSpellingFixed(
  entry: Entry,
  proposal: CandidateFix,
  context: ReviewContext,
): CandidateFix | undefined {
  let { replacement } = proposal;
  if (replacement === undefined) return proposal;
  for (let slips = 0; slips < MAX_SLIPS && replacement !== undefined; slips++) {
    const rule = ruleFromText(replacement, entry.list, entry.scope);
    if (!rule) return undefined;
    const slip = firstFinding(SPELLING, rule, context);
    if (!slip)
      return firstFinding(BREADTH, rule, context) ? undefined : { ...proposal, replacement };
    replacement = slip.proposal?.replacement;
  }
  return undefined;
}

function warningOf(entry: Entry, finding: Finding, context: ReviewContext): Warning {
  const { kind, severity, fault } = finding;
  const { scope, list, text } = entry;
  const proposed = text.length > MAX_FIXED_LENGTH ? undefined : finding.proposal;
  const proposal = proposed && withSpellingFixed(entry, proposed, context);
  const fix = proposal && tryFix(entry, proposal, context);
  return { kind, severity, scope, list, entry: text, message: `${asCode(text)} ${fault}.`, fix };
}

export function warningOnRule(rule: Rule, context: ReviewContext): Warning | undefined {
  const finding = firstFinding([...SPELLING, checkShadowed, ...BREADTH], rule, context);
  return finding && warningOf(rule, finding, context);
}

export function warningOnMalformed(entry: Entry, context: ReviewContext): Warning {
  return warningOf(entry, checkMalformed(entry), context);
}
