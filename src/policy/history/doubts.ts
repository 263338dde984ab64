import { counted } from '../../text/counted.ts';
import type { JudgedHistory } from './judged-history.ts';

/** Returns a sentence for each thing that may make the counts wrong. Backticks mark code. */
export function doubtsAbout({ settings, logs, tooLong }: JudgedHistory): string[] {
  const incomplete = logs.filter(({ missingCalls }) => missingCalls > 0);
  const missing = incomplete.reduce((sum, { missingCalls }) => sum + missingCalls, 0);
  const projects = new Set(logs.map(({ root }) => root).filter(Boolean)).size;
  const deciding = settings.hooks.find(({ event }) =>
    /^(PreToolUse|PermissionRequest)$/.test(event),
  );
  return [
    ...settings.ignored.map(
      (file) => `\`${file}\` is not valid, so these counts leave out all of its rules.`,
    ),
    missing > 0 &&
      `These counts leave out ${counted(missing, 'call')} from ${counted(incomplete.length, 'session')}, because a subagent’s file or part of a transcript is missing.`,
    tooLong > 0 && `These counts leave out ${counted(tooLong, 'call')} too long to judge.`,
    deciding && `A hook in \`${deciding.file}\` could change these counts. Hooks do not run here.`,
    projects > 1 &&
      `These sessions come from ${counted(projects, 'project')}, and the same settings were used for all of them.`,
  ].filter((doubt) => typeof doubt === 'string');
}
