// Breaks a command line into its subjects: each command, each file that a command or a redirect
// names, and the line as a whole.
import type { PolicyContext } from '../context.ts';
import { isOpaque, type Obstacle } from '../obstacle.ts';
import { setsVariableTooSoon } from '../quirks.ts';
import type { Subject } from '../subject.ts';
import { obstacleOf, textOf, unwrap, type Command } from './command.ts';
import { movesIn, type Move } from './directory.ts';
import { fileSubjects, redirectSubjects } from './file-subjects.ts';
import { isCommand, splitLine } from './split.ts';

export function subjectsOfLine(written: string, context: PolicyContext): Subject[] {
  const text = written.trim();
  const split = context.splitLines?.get(written) ?? splitLine(written, context.parseShell);
  context.splitLines?.set(written, split);
  const { pieces, isChain, complication } = split;
  const obstacle =
    split.obstacle ?? (setsVariableTooSoon(split, context) ? 'assignment' : undefined);
  const commands = pieces.filter(isCommand);
  const moves = movesIn(commands, context);
  const line = { text, commands, moves, isChain, obstacle, complication };

  const subjects = pieces.flatMap((piece): Subject[] => {
    if (!isCommand(piece)) return isOpaque(obstacle) ? [] : redirectSubjects(piece, line, context);
    const part = { text: textOf(piece) };
    const command: Subject = {
      kind: 'command',
      command: piece,
      line,
      part,
      isCdToHere: part.text === `cd ${context.cwd}`,
      obstacle: obstacleOf(piece) ?? obstacleFromMoves(piece, moves),
    };
    return [command, ...fileSubjects(piece, part, line, context)];
  });
  return [...subjects, { kind: 'line', line, obstacle, part: { text } }];
}

function obstacleFromMoves(command: Command, moves: Move[]): Obstacle | undefined {
  if (moves[1]?.cd === command) return 'second-cd';
  // Another repository's settings can make even `git status` run a program.
  const usesRepository = moves.length > 0 && /^(git|hg)$/.test(unwrap(command, 'allow').name);
  return usesRepository ? 'git-and-cd' : undefined;
}
