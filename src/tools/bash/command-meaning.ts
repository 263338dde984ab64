import type { ShellScript } from '../../shell-syntax/parse.ts';

type Pipeline = ShellScript['statements'][number]['pipelines'][number];
type Command = Pipeline['commands'][number];
type WordPart = Extract<Command, { type: 'SimpleCommand' }>['args'][number]['parts'][number];

/** For these, status 1 is an answer: no match, a difference, a false test, a partial search. */
const ANSWERS_WITH_1 = /^([ef]?grep|rg|diff|find|test|\[|git (grep|diff))( |$)/;

/** Commands that show a file, each with all that may stand between its name and that one file. */
const VIEWERS = [/^cat( -n)?$/, /^nl$/, /^(head|tail)( -n ?\d+| -\d+)?$/, /^sed -n \d+(,\d+)?p$/];
/** A search shows a file too, but only if it is the whole command line. */
const SEARCHES = /^([ef]?grep|rg)$/;
const SEARCH_OPTIONS = /^( -[EFHPinwx]+| -[ABC] ?\d+)*$/;
const BYSTANDERS = /^(echo|printf|true|:)$/;

/** Whether a non-zero status is no error. The real product asks only what the last command is. */
export async function isBenignExit(line: string, exitCode: number): Promise<boolean> {
  if (exitCode !== 1) return false;
  const last = (await statementsOf(line)).at(-1)?.pipelines.at(-1)?.commands.at(-1);
  return last !== undefined && ANSWERS_WITH_1.test(wordsOf(last).join(' '));
}

/**
 * The files, as the line names them, that it counts as having read if it succeeds. A line that
 * does anything else as well (a pipe, a redirect, `||`, even `cd`) counts for none.
 */
export async function filesShown(line: string): Promise<string[]> {
  const statements = await statementsOf(line);
  if (statements.some(({ operators, background }) => background || operators.includes('||'))) {
    return [];
  }
  const commands = statements.flatMap(({ pipelines }) => pipelines).map(plainWords);
  const files = commands
    .filter(([name = '']) => !BYSTANDERS.test(name))
    .map((words) => fileViewed(words) ?? (commands.length === 1 ? fileSearched(words) : undefined));
  return files.every((file) => file !== undefined) ? files : [];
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

async function statementsOf(line: string): Promise<ShellScript['statements']> {
  const { parseShell } = await import('../../shell-syntax/parse.ts');
  try {
    return parseShell(line).statements;
  } catch {
    // The shell has reported the syntax error, and nothing ran.
    return [];
  }
}

/** Undefined stands for a word that is only known once the shell has expanded it. */
type Words = (string | undefined)[];

/** Empty unless the pipeline is one command, with no redirect. */
function plainWords({ commands: [command, ...piped] }: Pipeline): Words {
  const plain = command?.type === 'SimpleCommand' && command.redirections.length === 0;
  return plain && piped.length === 0 ? wordsOf(command) : [];
}

function wordsOf(command: Command): Words {
  if (command.type !== 'SimpleCommand' || !command.name) return [];
  return [command.name, ...command.args].map(({ parts }) => literalText(parts));
}

function literalText(parts: WordPart[]): string | undefined {
  const texts = parts.map((part) => {
    if (part.type === 'DoubleQuoted') return literalText(part.parts);
    if (part.type === 'TildeExpansion') return `~${part.user ?? ''}`;
    const literal =
      part.type === 'Literal' || part.type === 'SingleQuoted' || part.type === 'Escaped';
    return literal ? part.value : undefined;
  });
  return texts.includes(undefined) ? undefined : texts.join('');
}
