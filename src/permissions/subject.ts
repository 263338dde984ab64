// A subject is one thing that a call would do. A Read has one subject, its path. The command line
// `cat a.txt > b.txt` has four: the command, the file read, the file written, and the line itself.
// Each subject is judged alone, and the call gets the strictest of their verdicts.
import type { Complication, Obstacle } from './obstacle.ts';
import type { FileUse } from './programs/program.ts';
import type { ResolvedPath } from './resolved-path.ts';
import type { Command } from './shell/command.ts';
import type { Move } from './shell/directory.ts';

export type Subject = ToolSubject | PathSubject | CommandSubject | LineSubject;

interface Common {
  obstacle?: Obstacle;
  /** The part of a command line that it is shown under. A command shares this with its files. */
  part?: PartOfLine;
}

export interface PartOfLine {
  text: string;
}

/** A call that names no file and no command, such as a web fetch or an MCP tool. */
export interface ToolSubject extends Common {
  kind: 'tool';
}

export interface PathSubject extends Common {
  kind: 'path';
  file: ResolvedPath;
  use: FileUse;
  /** Whether it is a file tool's input, a command's argument, or the target of `<` or `>`. */
  via: 'tool' | 'operand' | 'redirect';
  isCriticalRemoval?: boolean;
}

export interface CommandSubject extends Common {
  kind: 'command';
  command: Command;
  line: Line;
  /** Set for `cd` with the current directory's full path, unquoted. It is allowed in any line. */
  isCdToHere: boolean;
}

/** A rule can match a whole line where it matches no command in it, as `curl * | sh` does. */
export interface LineSubject extends Common {
  kind: 'line';
  line: Line;
}

/** What the subjects of one command line need to know about it. */
export interface Line {
  text: string;
  commands: Command[];
  moves: Move[];
  /** Whether the line is one chain of `&&`, so that a failure skips all that follows. */
  isChain: boolean;
  obstacle?: Obstacle;
  complication?: Complication;
}

/** Which kind of path rule governs a use of a file. */
export const ruleToolFor = (use: FileUse) => (use === 'read' ? 'Read' : 'Edit');

/**
 * The file that needs approval. Usually a symlink and its target both do, but a command that only
 * reads is judged by the target alone. Deny rules always see both.
 */
export function fileToApprove({ file, use, via }: PathSubject): ResolvedPath {
  return use === 'read' && via !== 'tool' ? file.target : file;
}

/** Whether this use of a file shows or passes on what is in it. */
export const reveals = (use: FileUse) => use !== 'write' && use !== 'remove';
