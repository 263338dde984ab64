import type { Access, PermissionRequest } from '../decision.ts';
import type { Rule } from '../rule.ts';
import { matchesWildcard } from './wildcard.ts';

/** Whether a rule with no specifier covers a tool. */
export function coversTool(rule: Rule, name: string): boolean {
  if (rule.specifier !== undefined) return false;
  if (rule.tool === name) return true;
  if (rule.tool.startsWith('mcp__') && name.startsWith(`${rule.tool}__`)) {
    return rule.tool.split('__').length === 2;
  }
  // An allow rule may use a star only after it has named an MCP server.
  const starAllowed = rule.list !== 'allow' || /^mcp__[^*]+__/.test(rule.tool);
  return starAllowed && matchesWildcard(rule.tool, name);
}

export function hostOf(url: string): string {
  return URL.canParse(url) ? new URL(url).hostname.replace(/\.$/, '') : '';
}

const hosts = new WeakMap<Access, string>();

/** A fetch is tried against every domain rule, and its address is parsed only once. */
function hostFetchedBy(access: Access & { url: string }): string {
  const host = hosts.get(access) ?? hostOf(access.url);
  hosts.set(access, host);
  return host;
}

/** Whether a rule matches this call by its domain, its subagent, its skill or a parameter. */
export function coversCall(rule: Rule, { tool, input, access }: PermissionRequest): boolean {
  const { specifier } = rule;
  if (rule.tool !== tool || specifier === undefined) return false;
  if (access.kind === 'agent' && specifier === access.type) return true;

  const fields: Record<string, unknown> = Object(input);
  if (tool === 'Skill') return coversSkill(specifier, String(fields.skill).replace(/^\//, ''));

  const [, key, value = ''] = /^(\w+):(.*)$/s.exec(specifier) ?? [];
  if (access.kind === 'fetch' && key === 'domain') {
    return coversHost(value.toLowerCase().replace(/\.$/, ''), hostFetchedBy(access));
  }
  const byParameter = key !== undefined && rule.list !== 'allow' && !MAIN_FIELDS.has(key);
  return byParameter && Object.hasOwn(fields, key) && matchesWildcard(value, String(fields[key]));
}

/** A star stays within one label of a host's name, unless it is the whole first label. */
function coversHost(domain: string, host: string): boolean {
  if (!domain.includes('*')) return domain === host;
  const [patterns, labels] = [domain.split('.').reverse(), host.split('.').reverse()];
  const fitsDepth =
    patterns.at(-1) === '*' ? labels.length >= patterns.length : labels.length === patterns.length;
  return (
    fitsDepth && patterns.every((pattern, index) => matchesWildcard(pattern, labels[index] ?? ''))
  );
}

/** `review *` is one skill with any arguments, and `github:*` is also every skill of that plugin. */
function coversSkill(specifier: string, skill: string): boolean {
  return matchesWildcard(specifier, skill) || specifier.replace(/[: ]\*$/, '') === skill;
}

/**
 * These fields cannot be matched by a `Tool(field:value)` rule, because their tools have another
 * syntax. For example, `Bash(command:*)` is about a program named `command`.
 */
const MAIN_FIELDS = new Set(['command', 'file_path', 'notebook_path', 'path', 'url']);
