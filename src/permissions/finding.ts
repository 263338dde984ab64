import type { ShellScript } from '../shell-syntax/syntax-tree.ts';
import type { Grant, Mode, Verdict } from './decision.ts';
import type { Anchors } from './match/path.ts';
import type { Rule } from './rule.ts';
import type { Settings } from './settings.ts';

/** All that `decide` knows of the world. */
export interface DecisionContext extends Anchors {
  mode: Mode;
  /** Throws on a syntax error. */
  parseShell(line: string): ShellScript;
  /** Missing where there is no filesystem. */
  realpath?(path: string): string;
  /** Directories that the user has opened for reading in this session. */
  readable?: readonly string[];
  /** What the PreToolUse hooks said between them, if anything. */
  hook?: { verdict: Verdict; reason?: string };
  hooksRun?: number;
}

export type PolicyContext = DecisionContext & { settings: Settings };

/** What a verdict rests on. It decides whether a mode or a hook can overturn it. */
export type Basis =
  | 'rule'
  | 'hook'
  | 'mode'
  /** Removing the project, home or a top-level directory. */
  | 'destructive'
  | 'protected'
  /** Only the user can answer: an edit in plan mode, or the plan itself. */
  | 'plan'
  | 'harmless'
  | 'unapproved';

/** The verdict on a call, or on one part of a command line. */
export interface Finding {
  verdict: Verdict;
  basis: Basis;
  /** A lower-case phrase that can follow "because". Backticks mark code. */
  reason: string;
  rule?: Rule;
  grant?: Grant;
}

export function byRule(rule: Rule, subject = 'it'): Finding {
  const reason = `${subject} matches the ${rule.list} rule \`${rule.text}\``;
  return { verdict: rule.list, basis: 'rule', reason, rule };
}

export const allowed = (basis: Basis, reason: string): Finding => ({
  verdict: 'allow',
  basis,
  reason,
});

export const asked = (basis: Basis, reason: string, grant?: Grant): Finding => ({
  verdict: 'ask',
  basis,
  reason,
  grant,
});

const VERDICTS: Verdict[] = ['allow', 'ask', 'deny'];
const BASES: Basis[] = [
  'harmless',
  'mode',
  'unapproved',
  'protected',
  'plan',
  'destructive',
  'hook',
  'rule',
];

const weightOf = ({ verdict, basis }: Finding) =>
  VERDICTS.indexOf(verdict) * BASES.length + BASES.indexOf(basis);

/** The strictest verdict and, among equals, the first of those that are hardest to overturn. */
export function strictest<Item extends Finding>(first: Item, others: Item | Item[]): Item {
  const rest = [others].flat() as Item[];
  return rest.reduce((best, next) => (weightOf(next) > weightOf(best) ? next : best), first);
}

/** Lets the hooks and then the mode have their say on what the rules found. */
export function applyHookAndMode(finding: Finding, { hook, mode }: DecisionContext): Finding {
  const said = (what: string) =>
    `a PreToolUse hook ${what}${hook?.reason ? `: ${hook.reason}` : ''}`;
  if (hook?.verdict === 'deny')
    return { verdict: 'deny', basis: 'hook', reason: said('blocked it') };
  if (finding.verdict === 'deny') return finding;

  const current =
    hook?.verdict === 'ask'
      ? strictest(finding, asked('hook', said('asked for a prompt')))
      : finding;
  const { verdict, basis, reason } = current;
  if (verdict === 'allow') return current;
  if (hook?.verdict === 'allow' && basis === 'unapproved' && mode !== 'plan') {
    return allowed('hook', said('approved it'));
  }
  if (mode === 'bypassPermissions' && (basis === 'unapproved' || basis === 'protected')) {
    return allowed('mode', '`bypassPermissions` skips the prompt');
  }
  if (mode === 'dontAsk') {
    return {
      verdict: 'deny',
      basis: 'mode',
      reason: `${reason}, and \`dontAsk\` denies whatever would ask`,
    };
  }
  return current;
}
