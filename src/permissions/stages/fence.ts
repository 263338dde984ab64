// Two settings put a fence around the working directories, which no allow rule and no mode opens.
// A file tool that would cross it is denied. A command can only be suspected of reading across it,
// so that asks, and a command's writes are not fenced at all. A repository cannot move the fence:
// a directory that its own settings add stays outside.
import type { CallContext } from '../context.ts';
import type { Evidence } from '../evidence.ts';
import { isOpaque } from '../obstacle.ts';
import { usesAfterXargs } from '../quirks.ts';
import type { Switch } from '../settings/settings.ts';
import { isReadOnly, isSimpleEdit, runsInlineCode, unwrap } from '../shell/command.ts';
import { isSureOfDirectory, turnsBack } from '../shell/file-subjects.ts';
import { guessedReads } from '../shell/guessed-reads.ts';
import { unsafeVariable } from '../shell/spellings.ts';
import { reveals, type CommandSubject, type Subject } from '../subject.ts';

const READS = 'blockReadsOutsideWorkingDirectories';
const WRITES = 'blockWritesOutsideWorkingDirectories';
const SETTINGS_FILE = /\/\.claude\/settings(\.local)?\.json$/i;

function evidenceOf(name: Switch, { settings }: CallContext): Evidence | undefined {
  const file = settings.switches[name];
  return file ? { code: 'switch', name, file } : undefined;
}

export function blockedByFence(subject: Subject, context: CallContext): Evidence | undefined {
  if (subject.kind !== 'path' || subject.via !== 'tool') return undefined;
  const { file, use } = subject;
  if (use === 'read') return file.isInsideFence('read') ? undefined : evidenceOf(READS, context);
  // The settings are fenced off too, or an edit could take the fence down.
  const isSettings = [file, file.target].some(({ path }) => SETTINGS_FILE.test(path));
  return file.isInsideFence('write') && !isSettings ? undefined : evidenceOf(WRITES, context);
}

export function questionedByFence(subject: Subject, context: CallContext): Evidence | undefined {
  const evidence = evidenceOf(READS, context);
  return evidence && mightReadOutside(subject, context) ? evidence : undefined;
}

function mightReadOutside(subject: Subject, context: CallContext): boolean {
  switch (subject.kind) {
    case 'path':
      if (subject.via === 'tool' || !reveals(subject.use)) return false;
      return !subject.file.target.isInsideFence('read');
    case 'command':
      return couldReadAnything(subject, context);
    case 'line':
      if (subject.line.moves.length > 0 && !isSureOfDirectory(subject.line)) return true;
      return isOpaque(subject.obstacle) || subject.obstacle === 'subshell';
    case 'tool':
      return false;
  }
}

/** Whether the command runs code, or is handed files, in a way that cannot be looked into. */
function couldReadAnything({ command, obstacle }: CommandSubject, context: CallContext): boolean {
  if (obstacle === 'runs-commands' || obstacle === 'find-may-act') return true;
  if (unsafeVariable(command) || usesAfterXargs(command).length > 0) return true;
  if (guessedReads(command, context).some(({ path }) => turnsBack(path))) return true;
  const { name, args } = unwrap(command, 'paths');
  const isApprovedByMode =
    isReadOnly(command) || (context.mode === 'acceptEdits' && isSimpleEdit(command));
  if (name === 'sed' || name === 'xargs') return !isApprovedByMode;
  if (/^[gm]?awk$/.test(name)) return args.some((arg) => arg.includes('getline'));
  return runsInlineCode(command);
}
