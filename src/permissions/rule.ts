import type { RuleReference, Verdict } from './decision.ts';
import { SETTINGS_FILES, type Scope } from './settings/scopes.ts';

export interface Rule extends RuleReference {
  scope: Scope;
  tool: string;
  /** The text between the brackets. It is undefined if the rule covers the whole tool. */
  specifier?: string;
}

/** Older versions of Claude Code used these names, and rules that use them still work. */
export const TOOL_ALIASES: ReadonlyMap<string, string> = new Map([['Task', 'Agent']]);

/** Splits a rule into its parts. Returns undefined if it is not `Tool` or `Tool(specifier)`. */
export function parseRule(text: string): Pick<Rule, 'tool' | 'specifier'> | undefined {
  const [, name, inside] = /^([\w*.-]+)(?:\((.+)\))?$/s.exec(text) ?? [];
  if (!name) return undefined;
  const specifier = inside === '*' ? undefined : inside?.replace(/\\([()])/g, '$1');
  return { tool: TOOL_ALIASES.get(name) ?? name, specifier };
}

/** The rule that this text would be, as an entry of that list in that scope's file. */
export function ruleFromText(text: string, list: Verdict, scope: Scope): Rule | undefined {
  const parsed = parseRule(text);
  return parsed && { ...parsed, text, list, scope, file: SETTINGS_FILES[scope] };
}

export const referenceTo = ({ text, list, file }: Rule): RuleReference => ({ text, list, file });

/** The lists are checked in this order, so the strictest rule that matches wins. */
export const RULE_LISTS: readonly Verdict[] = ['deny', 'ask', 'allow'];

/** A guard is a rule that holds a call back. */
export const isGuardList = (list: unknown): list is 'deny' | 'ask' =>
  list === 'deny' || list === 'ask';
