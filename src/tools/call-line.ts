// People write a call on one line, on the permissions page and in the playground: `Read(.env)`,
// `Edit({"file_path": "a.py"})` or `mcp__notes__list`. Anything else is taken as a Bash command.
import type { PlannedCall } from '../agent/messages.ts';
import { TOOL_ALIASES } from '../permissions/rule.ts';
import { TOOLS } from './index.ts';

/** The tools that can be written as `Tool(text)`, under their current and their former names. */
const SHORTHANDS = new Map(
  TOOLS.flatMap(({ name, shorthand }) => (shorthand ? [[name, shorthand]] : [])),
);
for (const [alias, name] of TOOL_ALIASES) {
  const shorthand = SHORTHANDS.get(name);
  if (shorthand) SHORTHANDS.set(alias, shorthand);
}

export function parseCallLine(line: string): PlannedCall {
  const text = line.trim();
  const [, written = '', inside] = /^([\w-]+)(?:\((.*)\))?$/s.exec(text) ?? [];
  // Letter case is ignored only before brackets: `read(.env)` is a call, but `ls` is a command.
  const name = inside ? withUsualCase(written) : written;
  if (!/^(mcp__|[A-Z])/.test(name)) return { name: 'Bash', input: { command: text } };
  try {
    if (inside?.startsWith('{')) return { name, input: JSON.parse(inside) };
  } catch {
    // It is not JSON, but it may be a glob, as in `Glob({a,b}.py)`.
  }
  return { name, input: SHORTHANDS.get(name)?.(inside ?? '') ?? {} };
}

function withUsualCase(written: string): string {
  return (
    [...SHORTHANDS.keys()].find((name) => name.toLowerCase() === written.toLowerCase()) ?? written
  );
}
