// A mistyped call is usually still a valid one. `Read(".env")` reads a file with quotes in its name,
// which no rule denies, so the page would answer "allow" to a question that was not asked.
import { parseCallLine } from '../tools/call-line.ts';
import { TOOLS } from '../tools/index.ts';

const isTool = (name: string) => TOOLS.some((tool) => tool.name === name);

/** Says what is wrong with a call that is probably not what its author meant. */
export function findMistake(line: string): string | undefined {
  const text = line.trim();
  if (text.includes('\u00A0') && !/['"]/.test(text))
    return 'It has a no-break space, as text copied from a web page can. Type its spaces again.';
  const [, name = '', opening] = /^(\w+)(\(|\s|$)/.exec(text) ?? [];
  const call = parseCallLine(text);
  const isCommand = call.name === 'Bash' && !/^bash(\(.*\))?$/is.test(text);
  if (isCommand || text === 'bash') {
    const looksLikeCall = isTool(name) || (opening === '(' && !/^\w+\(\)/.test(text));
    return looksLikeCall
      ? `Write a call with its input in brackets, as \`${name}(…)\`.`
      : undefined;
  }
  return mistakeInside(call.name, text.slice(name.length + 1, -1), call.input);
}

function mistakeInside(tool: string, inside: string, input: unknown): string | undefined {
  const namesAFile = /^(Read|Edit|Write|NotebookEdit)$/.test(tool);
  if (!namesAFile && !/^(Bash|Grep|Glob|LS|WebFetch|Agent|Task|Skill)$/.test(tool))
    return undefined;
  const values = Object.values(Object(input));

  if (inside.trim() === '' || values.includes(''))
    return `Say what ${tool} is given, inside the brackets.`;
  if (/^\{\s*["']?\w+["']?\s*:/.test(inside))
    return values.includes(inside) ? 'That is not valid JSON.' : undefined;
  const [, quoted] = /^\s*["'“‘`]([^"'“”‘’`]*)["'”’`]?\s*$/.exec(inside) ?? [];
  if (quoted !== undefined) return `Leave out the quotes: \`${tool}(${quoted})\`.`;
  // In a command, `url=…` could set a variable.
  const inputName = tool === 'Bash' ? /^command\s*[:=]/ : /^(file_path|path|pattern|url)\s*[:=]/;
  if (inputName.test(inside))
    return `Give only the value, or else the whole input as JSON, as in \`Read({"file_path": ".env"})\`.`;
  if (inside !== inside.trim()) return `Leave out the spaces: \`${tool}(${inside.trim()})\`.`;
  const isRule = namesAFile ? inside.includes('*') : tool === 'Bash' && inside.endsWith(':*');
  return isRule ? 'That is a rule. Try a call that it should match, with no star.' : undefined;
}
