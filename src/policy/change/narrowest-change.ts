// Finds the narrowest change to the settings that would give a call another verdict. It proposes
// changes, from the narrowest to the widest, and returns the first that the engine confirms.
import { basename, dirname } from 'pathe';
import type { PermissionRequest, Verdict } from '../../permissions/decision.ts';
import { ruleOf, type Judgement } from '../../permissions/evidence.ts';
import { anchorsOf } from '../../permissions/location.ts';
import type { Rule } from '../../permissions/rule.ts';
import { isInRepository, type Scope } from '../../permissions/settings/scopes.ts';
import { displayPath } from '../../workspace/paths.ts';
import { decidingJudgement, judgementsOn, verdictOn, type Policy } from '../policy.ts';
import { withEdits, type SettingsEdit } from './edit.ts';
import { escapePath, exactRuleFor, ruleForCommandText } from '../exact-rules.ts';

export interface Change {
  edits: SettingsEdit[];
  /** The call's verdict once the edits are made. */
  verdict: Verdict;
}

/** A longer list of edits is no longer a narrow change. */
const MAX_EDITS = 8;
/** A new rule goes in the first of these files that counts, since that affects the fewest people. */
const SCOPES_BY_REACH: Scope[] = ['local', 'project', 'user', 'managed'];

/** Returns undefined where only a blanket rule or mode would do, as for a line that ends in `&`. */
export function narrowestChange(request: PermissionRequest, policy: Policy): Change | undefined {
  const before = verdictOn(request, policy);
  const proposals = before === 'allow' ? restrictions : relaxations;
  for (const edits of proposals(request, policy)) {
    if (edits.length > MAX_EDITS) continue;
    const verdict = verdictOn(request, withEdits(policy, edits));
    // In `dontAsk`, a denial that loses its rule is still a denial, so the search goes on.
    if (verdict !== before) return { edits, verdict };
  }
  return undefined;
}

function* restrictions(request: PermissionRequest, policy: Policy): Generator<SettingsEdit[]> {
  // The last subject is the call's only one, or else its whole command line.
  yield exactRules('ask', judgementsOn(request, policy).slice(-1), request, policy);
}

function* relaxations(request: PermissionRequest, policy: Policy): Generator<SettingsEdit[]> {
  const { subject, steps } = decidingJudgement(request, policy);
  for (const lift of [exempt, demote, remove]) {
    const lifted = liftRules(lift, request, policy);
    yield lifted;
    const stopped = judgementsOn(request, withEdits(policy, lifted)).filter(isStopped);
    // Some syntax, such as `$NAME`, yields only to a rule that spells out the whole line.
    if (stopped.every((judgement) => !judgement.subject.obstacle))
      yield [...lifted, ...exactRules('allow', stopped, request, policy)];
    if (request.access.kind === 'command')
      yield [...lifted, addRule('allow', ruleForCommandText(request.access.command), policy)];
  }
  // A directory that the repository's own files add stays outside a fence.
  const scope = policy.settings.ruleScopes.includes('user') ? 'user' : 'managed';
  if (subject.kind === 'path' && !subject.file.isInWorkingDirectory)
    yield [{ action: 'add-directory', directory: dirname(subject.file.target.path), scope }];
  for (const { evidence } of steps) {
    if (evidence.code === 'switch')
      yield [{ action: 'turn-off', setting: evidence.name, file: evidence.file }];
    if (evidence.code === 'dont-ask') yield [{ action: 'set-mode', mode: 'default' }];
    if (evidence.code === 'held-for-plan') yield [{ action: 'set-mode', mode: 'acceptEdits' }];
  }
}

const isStopped = ({ verdict }: Judgement) => verdict !== 'allow';

/** A way to take a deny or ask rule out of a call's path. It returns nothing if it does not apply. */
type RuleLifter = (rule: Rule, judgement: Judgement, policy: Policy) => SettingsEdit | undefined;

/** A `!` rule takes one file back out of a pattern, and leaves the rest guarded. */
const exempt: RuleLifter = ({ tool, specifier = '', list, scope }, { subject }, { location }) => {
  const isRelative = /^[^/~]/.test(specifier);
  if (subject.kind !== 'path' || !/^(Read|Edit)$/.test(tool) || !isRelative) return undefined;
  const path = displayPath(anchorsOf(location).root, subject.file.path);
  if (basename(specifier) === basename(path)) return undefined;
  return { action: 'add', rule: `${tool}(!${escapePath(path)})`, list, scope };
};

const demote: RuleLifter = ({ text, list, scope }) =>
  list === 'deny' ? { action: 'move', rule: text, list, scope, to: 'ask' } : undefined;

const remove: RuleLifter = ({ text, list, scope }) => ({
  action: 'remove',
  rule: text,
  list,
  scope,
});

/** Several rules may stop one call, and each shows only once the one before it is out of the way. */
function liftRules(lift: RuleLifter, request: PermissionRequest, policy: Policy): SettingsEdit[] {
  const before = verdictOn(request, policy);
  const edits: SettingsEdit[] = [];
  while (edits.length <= MAX_EDITS) {
    const judgement = decidingJudgement(request, withEdits(policy, edits));
    const rule = judgement.verdict === before ? ruleOf(judgement) : undefined;
    const edit = rule && lift(rule, judgement, policy);
    if (!edit) break;
    edits.push(edit);
  }
  return edits;
}

function exactRules(
  list: Verdict,
  judgements: Judgement[],
  request: PermissionRequest,
  policy: Policy,
): SettingsEdit[] {
  const root = isInRepository(scopeForNewRules(policy))
    ? anchorsOf(policy.location).root
    : undefined;
  const rules = judgements.map(({ subject }) => exactRuleFor(subject, request, root));
  return [...new Set(rules)].map((rule) => addRule(list, rule, policy));
}

function addRule(list: Verdict, rule: string, policy: Policy): SettingsEdit {
  return { action: 'add', rule, list, scope: scopeForNewRules(policy) };
}

function scopeForNewRules({ settings }: Policy): Scope {
  return SCOPES_BY_REACH.find((scope) => settings.ruleScopes.includes(scope)) ?? 'local';
}
