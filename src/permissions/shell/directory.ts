// Follows a `cd` inside a command line. A `cd` can fail, and a relative one can be sent elsewhere by
// `CDPATH`, so Claude Code is sure of the new directory only for one form of line: an absolute or
// `./` path at the very start, with nothing but `&&` after it.
import type { PolicyContext } from '../context.ts';
import { absolutePath, ResolvedPath } from '../resolved-path.ts';
import { unwrap, type Command } from './command.ts';

export interface Move {
  cd: Command;
  /** The directory that it moves to. */
  directory: string;
  /** Whether it starts the line, and names a working directory beyond doubt. */
  isDirect: boolean;
}

/** Whether this is a `cd` to where the shell already is. Claude Code ignores one of those. */
function staysPut(command: Command, context: PolicyContext): boolean {
  const [name, target, ...others] = command.words;
  if (name?.value !== 'cd' || !target || others.length > 0) return false;
  return /^(\/|\.\/?$)/.test(target.value) && absolutePath(target.value, context) === context.cwd;
}

/** Lists the changes of directory in a line, each from where the one before it ended. */
export function movesIn(commands: Command[], context: PolicyContext): Move[] {
  const moves: Move[] = [];
  const first = commands.find((command) => !staysPut(command, context));
  for (const cd of commands) {
    const { name, args } = unwrap(cd, 'allow');
    if (!/^(cd|pushd|popd)$/.test(name) || staysPut(cd, context)) continue;
    const [target = '~'] = args;
    const { path, isInWorkingDirectory } = new ResolvedPath(
      target,
      context,
      moves.at(-1)?.directory,
    );
    const isDirect = cd === first && /^\.?\//.test(target) && isInWorkingDirectory;
    moves.push({ cd, directory: path, isDirect });
  }
  return moves;
}
