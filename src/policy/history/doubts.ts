import { counted } from '../../text/counted.ts';
import type { CallLog } from '../../traces/call-log.ts';
import type { JudgedHistory } from './judged-history.ts';

/** A resumed session names the subagents of the one before it, so they are sought in every log. */
function missingSubagents(logs: CallLog[], allLogs: CallLog[]): number {
  const present = new Set(allLogs.flatMap(({ subagents }) => subagents.present));
  const started = new Set(logs.flatMap(({ subagents }) => subagents.started));
  return [...started].filter((id) => !present.has(id)).length;
}

/** Returns a sentence for each thing that may make the counts wrong. Backticks mark code. */
export function doubtsAbout(history: JudgedHistory, allLogs = history.logs): string[] {
  const { settings, logs } = history;
  const { tooLong } = history.unjudged;
  const subagents = missingSubagents(logs, allLogs);
  const unmatched = logs.reduce((sum, { resultsWithoutCall }) => sum + resultsWithoutCall, 0);
  const projects = new Set(logs.map(({ root }) => root).filter(Boolean)).size;
  const hook = settings.hooks.find(({ event }) => /^(PreToolUse|PermissionRequest)$/.test(event));
  return [
    ...settings.ignored.map(
      (file) => `\`${file}\` is not valid, so these counts leave out all of its rules.`,
    ),
    subagents > 0 &&
      `These counts leave out the calls of ${counted(subagents, 'subagent')} whose file is missing.`,
    unmatched > 0 &&
      `These counts leave out ${counted(unmatched, 'call')} of which a file has only the result.`,
    tooLong > 0 && `These counts leave out ${counted(tooLong, 'call')} too long to judge.`,
    hook && `A hook in \`${hook.file}\` could change these counts. Hooks do not run here.`,
    projects > 1 &&
      `These sessions come from ${counted(projects, 'project')}, and the same settings were used for all of them.`,
  ].filter((doubt) => typeof doubt === 'string');
}
