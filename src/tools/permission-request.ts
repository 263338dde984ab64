import type { Access, PermissionRequest } from '../permissions/decision.ts';
import { TOOL_ALIASES } from '../permissions/rule.ts';
import { TOOLS } from './index.ts';

/**
 * Describes a call for `decide`. Returns undefined if the tool is unknown or the input is unusable.
 */
export function requestFor(name: string, input: unknown): PermissionRequest | undefined {
  const tool = TOOL_ALIASES.get(name) ?? (name === 'MultiEdit' ? 'Edit' : name);
  if (tool.startsWith('mcp__')) return { tool, input, access: { kind: 'tool', unasked: false } };
  let access: Access | undefined;
  try {
    access = TOOLS.find((known) => known.name === tool)?.access(Object(input));
  } catch {
    return undefined;
  }
  const isComplete =
    access &&
    Object.values(access).every((value) => typeof value === 'string' || typeof value === 'boolean');
  return access && isComplete ? { tool, input, access } : undefined;
}
