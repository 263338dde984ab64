/** Each pattern matches the start of a command whose work a dedicated tool could have done. */
const EQUIVALENT_TOOLS: [RegExp, string][] = [
  [/^(cat|echo|printf)\b[^|;&]*(?<![\d&])>(?!&| ?\/dev\/)/, 'Write'],
  [/^(sed( \S+)* -i|perl -p?i|awk -i )/, 'Edit'],
  [/^(cat|head|tail(?! -[fF])|sed -n) /, 'Read'],
  [/^([ef]?grep|rg) /, 'Grep'],
  [/^(find (?!.* -(exec|delete))|ls( |$))/, 'Glob'],
];

/** The tool that could have done a command's work, judged by its first line. */
export function dedicatedToolFor(command: string): string | undefined {
  const [first = '', ...rest] = command.trim().slice(0, 2000).split('\n');
  if (rest.length > 0 && !first.includes('<<')) return undefined;
  const line = first
    .replace(/'[^']*'|"[^"]*"/g, 'text')
    .replace(/^cd \S+ && /, '')
    .replace(/ 2>\S+| \| head( -n)?( -?\d+)?$/g, '');
  return /[|;&`]|\$\(/.test(line)
    ? undefined
    : EQUIVALENT_TOOLS.find(([pattern]) => pattern.test(line))?.[1];
}

export const FINDINGS = {
  errors: { title: 'Calls that failed', lesson: 'tools/edit' },
  denials: { title: 'Calls that were denied or rejected', lesson: 'permissions/rules' },
  readThenEdit: { title: 'Edits after a Read', lesson: 'tools/edit-or-write' },
  unreadEdits: { title: 'Edits without an earlier Read', lesson: 'tools/edit' },
  bareWrites: { title: 'Writes with no Read before them', lesson: 'tools/edit-or-write' },
  shellInstead: {
    title: 'Bash calls that a dedicated tool could have made',
    lesson: 'tools/bash-or-a-tool',
  },
};

export type FindingKind = keyof typeof FINDINGS;
