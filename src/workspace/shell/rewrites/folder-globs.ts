// just-bash ignores the slash that ends a glob, so `rm -rf */` would remove plain files too. Such a
// command is put in a group, after a loop that collects only the folders, and is given that list.
import { parseCommand, parseShell } from '../../../shell-syntax/parse.ts';
import {
  nodesOf,
  replaceCommands,
  statementOf,
  type CommandNode,
  type ShellScript,
  type Statement,
  type WordNode,
  type WordPart,
} from '../../../shell-syntax/syntax-tree.ts';
import { literalText, readWord } from '../../../shell-syntax/words.ts';

export function restrictGlobsToFolders(ast: ShellScript): void {
  replaceCommands(ast, rewrite);
}

function isFolderGlob(word: WordNode): boolean {
  const { glob, value } = readWord(word);
  return Boolean(glob) && value.endsWith('/');
}

/** The words of a command in which globs are expanded. */
function wordsOf(command: CommandNode): WordNode[] {
  if (command.type === 'For') return command.words ?? [];
  if (command.type !== 'SimpleCommand') return [];
  return [...command.assignments.flatMap(({ array }) => array ?? []), ...command.args];
}

function rewrite(command: CommandNode): CommandNode {
  const globs = wordsOf(command).filter(isFolderGlob);
  if (globs.length === 0) return command;

  const loops = globs.flatMap((glob, index) => {
    const list = `__folders${index}`;
    const statements = collectFolders(glob, list);
    glob.parts = parseCommand(`"\${${list}[@]}"`).name?.parts ?? [];
    return statements;
  });
  // The loops change `$?`, so the command's own words read a copy.
  for (const expansion of nodesOf(wordsOf(command), 'ParameterExpansion'))
    if (expansion.parameter === '?') expansion.parameter = '__status';
  const body = [...parseShell('__status=$?').statements, ...loops, statementOf(command)];
  return { type: 'Group', body, redirections: [] };
}

/** As in bash, a glob that matches nothing stands for itself, unless `nullglob` is on. */
function collectFolders({ parts }: WordNode, list: string): Statement[] {
  const { statements } = parseShell(`
    ${list}=()
    for __path in GLOB; do [[ ! -d $__path ]] || ${list}+=("\${__path%/}/"); done
    (( \${#${list}[@]} )) || shopt -q nullglob || ${list}=(QUOTED_GLOB)`);
  const quoted = parts.map((part): WordPart =>
    part.type === 'Glob' ? { type: 'SingleQuoted', value: part.pattern } : part,
  );
  for (const word of [...nodesOf(statements, 'Word')]) {
    if (literalText(word) === 'GLOB') word.parts = parts;
    else if (literalText(word) === 'QUOTED_GLOB') word.parts = quoted;
  }
  return statements;
}
