// Edit and Write insist that the model has read a file first, and a plain `cat notes.txt` counts as
// reading it. This module recognises the command lines that count.
import type { Pipeline } from '../../shell-syntax/syntax-tree.ts';
import { statementsOf, wordsOf, type Words } from './command-words.ts';

/** Commands that print a file. Each pattern matches everything before the file's name. */
const VIEWERS = [/^cat( -n)?$/, /^nl$/, /^(head|tail)( -n ?\d+| -\d+)?$/, /^sed -n \d+(,\d+)?p$/];
/** A search counts too, but only if it is the whole command line. */
const SEARCHES = /^([ef]?grep|rg)$/;
const SEARCH_OPTIONS = /^( -[EFHPinwx]+| -[ABC] ?\d+)*$/;
/** These may appear on the line without spoiling it, as in `echo "== a ==" && cat a`. */
const IGNORED_COMMANDS = /^(echo|printf|true|:)$/;

/**
 * The files that a command line counts as reading, named as the line names them. If the line does
 * anything else as well (a pipe, a redirect, `||`, even `cd`), none of its files count.
 */
export async function filesShown(line: string): Promise<string[]> {
  const statements = await statementsOf(line);
  if (statements.some(({ operators, background }) => background || operators.includes('||'))) {
    return [];
  }
  const commands = statements.flatMap(({ pipelines }) => pipelines).map(plainWords);
  const files = commands
    .filter(([name = '']) => !IGNORED_COMMANDS.test(name))
    .map((words) => fileViewed(words) ?? (commands.length === 1 ? fileSearched(words) : undefined));
  return files.every((file) => file !== undefined) ? files : [];
}

/** Returns no words unless the pipeline is a single command without redirects. */
function plainWords({ commands: [command, ...piped] }: Pipeline): Words {
  const plain = command?.type === 'SimpleCommand' && command.redirections.length === 0;
  return plain && piped.length === 0 ? wordsOf(command) : [];
}

function fileViewed(words: Words): string | undefined {
  const start = words.slice(0, -1).join(' ');
  return VIEWERS.some((viewer) => viewer.test(start)) ? words.at(-1) : undefined;
}

function fileSearched([name = '', ...args]: Words): string | undefined {
  const [pattern = '-', file] = args.slice(-2);
  const options = args.slice(0, -2).map((option) => ` ${option}`);
  const plain = SEARCH_OPTIONS.test(options.join('')) && !pattern.startsWith('-');
  return SEARCHES.test(name) && plain ? file : undefined;
}
