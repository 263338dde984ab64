import type { PlannedCall } from '../models/planned-response.ts';

/** The field that `Tool(text)` fills, and whatever else the tool requires. */
const SHORTHAND: Record<string, (text: string) => object> = {
  Bash: (command) => ({ command }),
  Read: (file_path) => ({ file_path }),
  Edit: (file_path) => ({ file_path }),
  Write: (file_path) => ({ file_path }),
  NotebookEdit: (notebook_path) => ({ notebook_path }),
  Glob: (pattern) => ({ pattern }),
  Grep: (pattern) => ({ pattern }),
  LS: (path) => ({ path }),
  WebFetch: (url) => ({
    url: url.includes('://') ? url : `https://${url.replace(/^domain:/, '')}`,
    prompt: 'Summarise it.',
  }),
  WebSearch: (query) => ({ query }),
  Agent: (subagent_type) => ({ subagent_type }),
  Task: (subagent_type) => ({ subagent_type }),
  Skill: (skill) => ({ skill }),
  TaskOutput: (task_id) => ({ task_id }),
  TaskStop: (task_id) => ({ task_id }),
};

/** Reads `Read(.env)`, `Edit({"file_path": …})` or `mcp__notes__list`. Anything else is a command. */
export function parseCallLine(line: string): PlannedCall {
  const text = line.trim();
  const [, written = '', inside] = /^([\w-]+)(?:\((.*)\))?$/s.exec(text) ?? [];
  const known =
    inside && Object.keys(SHORTHAND).find((name) => name.toLowerCase() === written.toLowerCase());
  const name = known || written;
  if (!/^(mcp__|[A-Z])/.test(name)) return { name: 'Bash', input: { command: text } };
  try {
    if (inside?.startsWith('{')) return { name, input: JSON.parse(inside) };
  } catch {
    // A glob can start with a brace too.
  }
  return { name, input: SHORTHAND[name]?.(inside ?? '') ?? {} };
}
