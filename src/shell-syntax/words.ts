// Reads the words of a command without running it. `"a b"` is known to be `a b`, but `$(date)` is
// only known once the shell has expanded it, and a Word says which is the case.
import type { CommandNode, Redirect, ShellScript, WordNode, WordPart } from './syntax-tree.ts';

export interface Word {
  /** What the program would be given, as far as that can be known. */
  value: string;
  /** The word as it was typed, with its quotes. */
  spelling: string;
  glob?: boolean;
  /** Whether it holds a variable whose value is known, such as `$HOME`. */
  variable?: boolean;
  /** What keeps its value from being known, such as "a command substitution". */
  unknown?: string;
}

const UNKNOWN: Partial<Record<WordPart['type'], [what: string, spelling: string]>> = {
  CommandSubstitution: ['a command substitution', '$(…)'],
  ProcessSubstitution: ['a process substitution', '<(…)'],
  ArithmeticExpansion: ['arithmetic', '$((…))'],
  BraceExpansion: ['a brace expansion', '{…}'],
};

const plain = (value: string, spelling = value): Word => ({ value, spelling });

/** `variables` holds what the line itself has assigned so far. */
export function readWord(
  { parts }: Pick<WordNode, 'parts'>,
  variables: ReadonlyMap<string, string> = new Map(),
): Word {
  const pieces = parts.map((part) => readPart(part, variables));
  return {
    value: pieces.map(({ value }) => value).join(''),
    spelling: pieces.map(({ spelling }) => spelling).join(''),
    glob: pieces.some(({ glob }) => glob),
    variable: pieces.some(({ variable }) => variable),
    unknown: pieces.find(({ unknown }) => unknown)?.unknown,
  };
}

/** The word's value, or undefined if it has a glob, a variable or a substitution in it. */
export function literalText(node: WordNode): string | undefined {
  const { value, glob, variable, unknown } = readWord(node);
  return glob || variable || unknown ? undefined : value;
}

/** What a redirect names, if that is literal text. */
export const literalTarget = ({ target }: Redirect) =>
  target.type === 'Word' ? literalText(target) : undefined;

/** The name that a simple command runs, if it can be known without running anything. */
export const literalName = (command: CommandNode) =>
  command.type === 'SimpleCommand' && command.name ? literalText(command.name) : undefined;

export const isVariableName = (text: string) => /^[A-Za-z_]\w*$/.test(text);

function readPart(part: WordPart, variables: ReadonlyMap<string, string>): Word {
  switch (part.type) {
    case 'Literal':
      return plain(part.value);
    case 'SingleQuoted':
      return plain(part.value, `'${part.value}'`);
    case 'Escaped':
      return plain(part.value, `\\${part.value}`);
    case 'TildeExpansion':
      return part.user ? plain(`/home/${part.user}`, `~${part.user}`) : plain('~');
    case 'Glob':
      return { ...plain(part.pattern), glob: true };
    case 'DoubleQuoted': {
      const inner = readWord(part, variables);
      return { ...inner, spelling: `"${inner.spelling}"` };
    }
    case 'ParameterExpansion': {
      const spelling = `$${part.parameter}`;
      if (part.parameter === 'HOME' && !part.operation && !variables.has('HOME')) {
        return { ...plain('~', spelling), variable: true };
      }
      const value = variables.get(part.parameter) ?? spelling;
      return { value, spelling, unknown: `the variable \`${spelling}\`` };
    }
    default: {
      const text = part.type === 'CommandSubstitution' ? quotedText(part.body) : undefined;
      if (text !== undefined) return plain(text);
      const [unknown, spelling] = UNKNOWN[part.type] ?? ['an expansion', '…'];
      return { ...plain(spelling), unknown };
    }
  }
}

/** The text of `$(cat <<'EOF' … EOF)`, the usual way to pass a long commit message. */
export function quotedText({ statements }: ShellScript): string | undefined {
  const [command, ...others] = statements.flatMap(({ pipelines }) =>
    pipelines.flatMap(({ commands }) => commands),
  );
  if (command?.type !== 'SimpleCommand' || !command.name || others.length > 0) return undefined;
  const [redirect, ...more] = command.redirections;
  const bare = command.args.length + command.assignments.length + more.length === 0;
  if (!bare || redirect?.target.type !== 'HereDoc' || !redirect.target.quoted) return undefined;
  const valueOf = (word: WordNode) => readWord(word).value;
  return valueOf(command.name) === 'cat' ? valueOf(redirect.target.content).trimEnd() : undefined;
}

export const valuesOf = (words: readonly Word[]) => words.map(({ value }) => value);
export const spell = (words: readonly Word[]) => words.map(({ spelling }) => spelling).join(' ');
