// Turns the files that a command or a redirect names into subjects. This works out which file is
// meant, and whether that can be known at all. The stages then judge it like any other path.
import { basename } from 'pathe';
import type { Word } from '../../shell-syntax/words.ts';
import type { PolicyContext } from '../context.ts';
import { isOpaque, type Obstacle } from '../obstacle.ts';
import { operandsOf, usedTo, type NamedFile } from '../programs/program.ts';
import { ResolvedPath } from '../resolved-path.ts';
import type { Line, PartOfLine, PathSubject } from '../subject.ts';
import { copiesMadeBy, filesNamedBy, isReadOnly, unwrap, type Command } from './command.ts';
import { guessedReads } from './guessed-reads.ts';
import type { Redirect } from './split.ts';

/** Only the last few `cd`s are followed, so that a very long line stays quick to judge. */
const MAX_MOVES_FOLLOWED = 8;

export function fileSubjects(
  command: Command,
  part: PartOfLine,
  line: Line,
  context: PolicyContext,
): PathSubject[] {
  const named = isOpaque(line.obstacle) ? [] : filesNamedBy(command);
  const files = named.length > 0 ? named : criticalRemovals(command, context);
  // A `cd` is itself judged from where the earlier ones led.
  const index = line.moves.findIndex(({ cd }) => cd === command);
  const where = index === -1 ? line : { ...line, moves: line.moves.slice(0, index) };
  const subjectsFor = (file: NamedFile): PathSubject[] => {
    const word = command.words.find(({ value }) => value === file.path);
    const obstacle = obstacleInPath(file, word);
    return locate(file, where, context).map((found) => ({
      ...found,
      via: 'operand',
      part,
      obstacle: obstacle ?? found.obstacle,
    }));
  };
  // `cp a/.env b` writes `b/.env` if `b` is a directory. Claude Code does not look to see whether it
  // is one, so such a copy counts only if a rule denies it.
  const copies = named.length > 0 ? copiesMadeBy(command).flatMap(subjectsFor) : [];
  const guesses = isOpaque(line.obstacle) ? [] : guessedReads(command, context);
  return [
    ...files.flatMap(subjectsFor),
    ...copies.filter(({ file }) => file.rule('deny', 'Edit')),
    ...guesses.flatMap(subjectsFor).filter(({ file }) => file.mightExist),
  ];
}

export function redirectSubjects(
  { operator, target }: Redirect,
  line: Line,
  context: PolicyContext,
): PathSubject[] {
  const file: NamedFile = { path: target.value, use: operator === '<' ? 'read' : 'write' };
  const part = { text: `${operator} ${target.spelling}` };
  const isExpanded = target.glob || (file.use === 'write' && target.spelling.startsWith('~'));
  const isLost = line.moves.length > 0 && !isSureOfDirectory(line);
  const obstacle = isExpanded ? 'path-expansion' : isLost ? 'path-after-cd' : undefined;
  return locate(file, line, context).map((found) => ({
    ...found,
    via: 'redirect',
    part,
    obstacle: obstacle ?? obstacleInPath(file, target),
  }));
}

/** Removing the project or the home directory is caught even where no other path is checked. */
function criticalRemovals(command: Command, context: PolicyContext): NamedFile[] {
  const { name, args } = unwrap(command, 'paths');
  if (!/^rm(dir)?$/.test(basename(name))) return [];
  const paths = operandsOf(args).filter((path) => new ResolvedPath(path, context).isCritical);
  return usedTo('remove', paths);
}

export const isSureOfDirectory = ({ moves, isChain }: Line) =>
  moves.length === 1 && Boolean(moves[0]?.isDirect) && isChain;

/** If the line's directory is in doubt, a relative path gives a subject for each that it might be. */
function locate({ path, use }: NamedFile, line: Line, context: PolicyContext) {
  const { moves } = line;
  const subjectFrom = (directory = context.cwd, obstacle?: Obstacle) => {
    const file = new ResolvedPath(use === 'read' ? folderOfGlob(path) : path, context, directory);
    // This check follows only a `cd` that is beyond doubt, so `cd .. && rm -rf project` passes it.
    const isChecked = use === 'remove' && (directory === context.cwd || isSureOfDirectory(line));
    const isCriticalRemoval = isChecked && file.isCritical;
    return { kind: 'path' as const, file, use, obstacle, isCriticalRemoval };
  };
  const moved = moves.at(-1)?.directory;
  if (!moved || isSureOfDirectory(line)) return [subjectFrom(moved)];

  const isRelative = !/^[/~]/.test(path);
  const mightBeDenied = isRelative && restrictsReading(context) && !isEitherOfTwo(path, line);
  const obstacle = use !== 'read' || mightBeDenied ? 'path-after-cd' : undefined;
  const directories = moves.slice(-MAX_MOVES_FOLLOWED).map(({ directory }) => directory);
  return [...directories, context.cwd].map((directory) => subjectFrom(directory, obstacle));
}

/** In `cd /project/src; cat a`, there are only two files that `a` can be, and both are checked. */
const isEitherOfTwo = (path: string, { moves, commands }: Line) =>
  Boolean(moves[0]?.isDirect) && commands.every(isReadOnly) && !/\.\.|[*?[]/.test(path);

/** A glob is judged by the folder that it starts in, so `Read(*.pem)` does not stop `cat *.pem`. */
const folderOfGlob = (path: string) => path.replace(/[^/]*[*?[].*/s, '');

export function restrictsReading({ settings }: PolicyContext): boolean {
  const deniesAPath = settings.rules.deny.some((rule) => rule.tool === 'Read' && rule.specifier);
  return deniesAPath || Boolean(settings.switches.blockReadsOutsideWorkingDirectories);
}

function obstacleInPath({ path, use }: NamedFile, word?: Word): Obstacle | undefined {
  const isWritten = use !== 'read';
  if (word?.unknown) return isWritten ? 'path-expansion' : undefined;
  if (/[$`]/.test(path) || /^~[^/]/.test(word?.spelling ?? '')) return 'path-expansion';
  if (isWritten && /[*?[{]/.test(path)) return 'path-wildcard';
  return turnsBack(path) ? 'path-traversal' : undefined;
}

/** Whether a path enters a folder and leaves it again. `src/../a` is not `a` if `src` is a symlink. */
export const turnsBack = (path: string) => /(^|\/)(?!\.\.?\/)[^/]+\/(\.\/)*\.\.(\/|$)/.test(path);
