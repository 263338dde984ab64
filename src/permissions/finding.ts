import type { ShellScript } from '../shell-syntax/syntax-tree.ts';
import type { Grant, Mode, Verdict } from './decision.ts';
import type { Anchors } from './match/path.ts';
import type { Rule } from './rule.ts';
import type { Settings } from './settings/settings.ts';

/** Everything that `decide` needs to know, besides the call and the settings. */
export interface DecisionContext extends Anchors {
  mode: Mode;
  /** Parses a command line, and throws on a syntax error. */
  parseShell(line: string): ShellScript;
  /** Resolves symlinks. It is missing where there is no filesystem, as on the permissions page. */
  realpath?(path: string): string;
  /** Directories that the user has opened for reading in this session. */
  readable?: readonly string[];
  /** The combined verdict of the PreToolUse hooks, if they gave one. */
  hook?: { verdict: Verdict; reason?: string };
  hooksRun?: number;
}

export type PolicyContext = DecisionContext & { settings: Settings };

/**
 * The kind of reason behind a verdict. A mode or a hook can overturn some kinds, and not others.
 */
export type Basis =
  | 'rule'
  | 'hook'
  | 'mode'
  /** The command would remove the project, the home directory or a top-level directory. */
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
  /** The reason, as a lower-case phrase that can follow "because". Backticks mark code. */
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

/** Returns the finding with the strictest verdict. In a tie, the one hardest to overturn wins. */
export function strictest<Item extends Finding>(first: Item, others: Item | Item[]): Item {
  const rest = [others].flat() as Item[];
  return rest.reduce((best, next) => (weightOf(next) > weightOf(best) ? next : best), first);
}

/** Applies the hooks' verdict, and then the permission mode, to what the rules found. */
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
