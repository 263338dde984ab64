// A check only proposes a fix. Here the engine judges example calls with it and without it, and a
// proposal that does not keep its promises is dropped.
import type { Decision, Verdict } from '../decision.ts';
import { ruleFromText, type Rule } from '../rule.ts';
import type { Settings } from '../settings/settings.ts';
import { decideWithoutWorkspace } from '../without-workspace.ts';
import { examplesOf, type Example } from './examples.ts';
import type { CandidateFix, ReviewContext } from './finding.ts';
import type { Fix } from './warning.ts';

/** An entry of a list. It need not be a valid rule. */
export type Entry = Pick<Rule, 'text' | 'list' | 'scope' | 'file'>;

const isSame = (one: Entry, other: Entry) =>
  one.text === other.text && one.list === other.list && one.scope === other.scope;

function judge(
  { request }: Example,
  rules: Rule[],
  { settings, anchors }: ReviewContext,
): Decision {
  const listed = (list: Verdict) => rules.filter((rule) => rule.list === list);
  const trial: Settings = {
    ...settings,
    rules: { deny: listed('deny'), ask: listed('ask'), allow: listed('allow') },
    hooks: [],
    unmodelled: [],
  };
  return decideWithoutWorkspace(request, trial, anchors);
}

/** Judges a call by one rule, with no help from other rules or settings. */
function judgeAlone(example: Example, rule: Rule, context: ReviewContext): Decision {
  const settings = { ...context.settings, mode: undefined, switches: {}, directories: [] };
  return judge(example, [rule], { ...context, settings });
}

/** An allow rule passes if the call is allowed for any reason. A deny or ask rule must cause the verdict. */
function decidesAlone(rule: Rule, example: Example, context: ReviewContext): boolean {
  const decision = judgeAlone(example, rule, context);
  return decision.verdict === rule.list && (rule.list === 'allow' || decision.rule !== undefined);
}

export function tryFix(
  entry: Entry,
  proposal: CandidateFix,
  context: ReviewContext,
): Fix | undefined {
  const { replacement, keeps = [], stops = [] } = proposal;
  const rule =
    replacement === undefined ? undefined : ruleFromText(replacement, entry.list, entry.scope);
  if (replacement !== undefined && !rule) return undefined;
  const aims = rule ? examplesOf(rule, context.anchors) : [];
  if (rule && !aims.every((example) => decidesAlone(rule, example, context))) return undefined;
  if (rule && stops.some((example) => judgeAlone(example, rule, context).rule)) return undefined;

  const fix: Fix = { replacement, changes: [] };
  for (const example of [...aims, ...keeps, ...stops]) {
    const rules = context.search.nearCall(example.request);
    const others = rules.filter((other) => !isSame(other, entry));
    const before = judge(example, rules, context).verdict;
    const after = judge(example, rule ? [...others, rule] : others, context);

    const isOverruled = entry.list === 'allow' && after.rule && after.rule.list !== 'allow';
    if (isOverruled && aims.includes(example)) return undefined;
    // If the list already has the right rule, the wrong one has only to go.
    if (rule && others.some((other) => isSame(other, rule))) fix.replacement = undefined;
    if (before === after.verdict) continue;
    if (keeps.includes(example)) return undefined;
    fix.changes.push({ call: example.call, before, after: after.verdict });
  }
  return fix;
}
