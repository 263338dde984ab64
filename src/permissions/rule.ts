import type { RuleReference, Verdict } from './decision.ts';
import type { Scope } from './scopes.ts';

export interface Rule extends RuleReference {
  scope: Scope;
  tool: string;
  /** What is between the brackets. Undefined if the rule covers the whole tool. */
  specifier?: string;
}

/** Names that older versions used, and that still work. */
export const TOOL_ALIASES: ReadonlyMap<string, string> = new Map([['Task', 'Agent']]);

/** Undefined if the text is not `Tool` or `Tool(specifier)`. */
export function parseRule(text: string): Pick<Rule, 'tool' | 'specifier'> | undefined {
  const [, name, inside] = /^([\w*.-]+)(?:\((.*)\))?$/s.exec(text) ?? [];
  if (!name) return undefined;
  const specifier =
    inside === '' || inside === '*' ? undefined : inside?.replace(/\\([()])/g, '$1');
  return { tool: TOOL_ALIASES.get(name) ?? name, specifier };
}

export const referenceTo = ({ text, list, file }: Rule): RuleReference => ({ text, list, file });

/** From the strictest, which is the order in which they are consulted. */
export const RULE_LISTS: readonly Verdict[] = ['deny', 'ask', 'allow'];
