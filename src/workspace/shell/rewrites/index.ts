// Some of just-bash's faults are in its interpreter, where no command of ours can reach them. Each
// rewrite here changes a parsed line into one that means the same and avoids one fault.
import { parseCommand } from '../../../shell-syntax/parse.ts';
import { nodesOf, type ShellScript } from '../../../shell-syntax/syntax-tree.ts';
import { readWord } from '../../../shell-syntax/words.ts';
import { RUN_FILE } from '../commands/run-command.ts';
import { rejoinComparisons } from './arithmetic.ts';
import { protectConditions } from './errexit.ts';
import { restrictGlobsToFolders } from './folder-globs.ts';
import { dropStdinRedirects, groupInputRedirects } from './input.ts';
import { interleaveGroups } from './output.ts';
import { decodeWhatIsRead } from './read.ts';

/** just-bash drops the rest of a range such as `{1..12000}` after this many words. */
const LONGEST_RANGE = 10_000;
/** This many pieces pass its limit of 100,000 words, so a longer range fails with an error. */
const MOST_PIECES = 11;

export const rewrites = ({ hasDevStdin }: { hasDevStdin: boolean }) => ({
  name: 'rewrites',
  transform({ ast }: { ast: ShellScript }) {
    splitLongRanges(ast);
    loopOverArguments(ast);
    rejoinComparisons(ast);
    runFilesAsCommands(ast);
    replaceBashSource(ast);
    if (hasDevStdin) dropStdinRedirects(ast);
    groupInputRedirects(ast);
    decodeWhatIsRead(ast);
    restrictGlobsToFolders(ast);
    // These two come last, because the three above make groups of their own.
    protectConditions(ast);
    interleaveGroups(ast);
    return { ast };
  },
});

function splitLongRanges(ast: ShellScript): void {
  for (const expansion of nodesOf(ast, 'BraceExpansion')) {
    expansion.items = expansion.items.flatMap((item) => {
      if (item.type !== 'Range') return item;
      const { start, end } = item;
      if (typeof start !== 'number' || typeof end !== 'number') return item;
      const step = Math.abs(item.step || 1) * (end < start ? -1 : 1);
      const count = Math.floor((end - start) / step) + 1;
      const length = Math.min(Math.ceil(count / LONGEST_RANGE), MOST_PIECES);
      return Array.from({ length }, (_, piece) => ({
        ...item,
        start: start + step * piece * LONGEST_RANGE,
        end: start + step * (Math.min((piece + 1) * LONGEST_RANGE, count) - 1),
      }));
    });
  }
}

/** just-bash runs `./tool.py` as bash whatever its first line says, and without these rewrites. */
function runFilesAsCommands(ast: ShellScript): void {
  for (const command of nodesOf(ast, 'SimpleCommand')) {
    if (!command.name || !readWord(command.name).value.includes('/')) continue;
    command.args.unshift(command.name);
    command.name = { type: 'Word', parts: [{ type: 'Literal', value: RUN_FILE }] };
  }
}

/** just-bash sets `BASH_SOURCE` only in a file that is sourced, and such a file is not rewritten. */
function replaceBashSource(ast: ShellScript): void {
  for (const expansion of nodesOf(ast, 'ParameterExpansion'))
    if (/^BASH_SOURCE(\[0\])?$/.test(expansion.parameter)) expansion.parameter = '0';
}

/** just-bash splits the arguments at spaces in `for name; do`. */
function loopOverArguments(ast: ShellScript): void {
  for (const loop of nodesOf(ast, 'For')) loop.words ??= parseCommand(': "$@"').args;
}
