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

export type Situation = DecisionContext & { settings: Settings };

/** What a verdict rests on. It decides whether a mode or a hook can overturn it. */
export type Ground =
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
  ground: Ground;
  /** A lower-case phrase that can follow "because". Backticks mark code. */
  reason: string;
  rule?: Rule;
  grant?: Grant;
}

export function byRule(rule: Rule, subject = 'it'): Finding {
  const reason = `${subject} matches the ${rule.list} rule \`${rule.text}\``;
  return { verdict: rule.list, ground: 'rule', reason, rule };
}

export const allowed = (ground: Ground, reason: string): Finding => ({
  verdict: 'allow',
  ground,
  reason,
});

export const asked = (ground: Ground, reason: string, grant?: Grant): Finding => ({
  verdict: 'ask',
  ground,
  reason,
  grant,
});

const VERDICTS: Verdict[] = ['allow', 'ask', 'deny'];
const GROUNDS: Ground[] = [
  'harmless',
  'mode',
  'unapproved',
  'protected',
  'plan',
  'destructive',
  'hook',
  'rule',
];

const weightOf = ({ verdict, ground }: Finding) =>
  VERDICTS.indexOf(verdict) * GROUNDS.length + GROUNDS.indexOf(ground);

/** The strictest verdict and, among equals, the first of those that are hardest to overturn. */
export function strictest<Item extends Finding>(first: Item, others: Item | Item[]): Item {
  const rest = [others].flat() as Item[];
  return rest.reduce((best, next) => (weightOf(next) > weightOf(best) ? next : best), first);
}

/** Lets the hooks and then the mode have their say on what the rules found. */
export function settle(finding: Finding, { hook, mode }: DecisionContext): Finding {
  const said = (what: string) =>
    `a PreToolUse hook ${what}${hook?.reason ? `: ${hook.reason}` : ''}`;
  if (hook?.verdict === 'deny')
    return { verdict: 'deny', ground: 'hook', reason: said('blocked it') };
  if (finding.verdict === 'deny') return finding;

  const current =
    hook?.verdict === 'ask'
      ? strictest(finding, asked('hook', said('asked for a prompt')))
      : finding;
  const { verdict, ground, reason } = current;
  if (verdict === 'allow') return current;
  if (hook?.verdict === 'allow' && ground === 'unapproved' && mode !== 'plan') {
    return allowed('hook', said('approved it'));
  }
  if (mode === 'bypassPermissions' && (ground === 'unapproved' || ground === 'protected')) {
    return allowed('mode', '`bypassPermissions` skips the prompt');
  }
  if (mode === 'dontAsk') {
    return {
      verdict: 'deny',
      ground: 'mode',
      reason: `${reason}, and \`dontAsk\` denies whatever would ask`,
    };
  }
  return current;
}
