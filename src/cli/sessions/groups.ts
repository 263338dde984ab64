// A group is the files of one session: its own, and then its subagents'. Which session a subagent
// belongs to is written inside its file, so the groups are guessed, and checked afterwards.
import { dirname, join } from 'node:path';
import { groupBy } from '../../traces/group.ts';
import type { FileReport } from '../../traces/import/file-report.ts';
import { Importer } from '../../traces/import/importer.ts';
import { isSubagentFile, SessionIndex } from '../../traces/import/subagent-files.ts';
import { chunksOf, loadSavedRuns } from './read-group.ts';

const IN_SUBAGENTS_FOLDER = /[/\\]subagents[/\\].*/;

function* firstOf<Item>(items: Iterable<Item>): Generator<Item> {
  for (const item of items) return yield item;
}

/** Claude Code keeps the subagents of ID.jsonl in ID/subagents. Older versions kept them beside it. */
async function guessSessionFile(name: string): Promise<string> {
  if (!isSubagentFile(name)) return name;
  if (IN_SUBAGENTS_FOLDER.test(name)) return name.replace(IN_SUBAGENTS_FOLDER, '.jsonl');
  const start = await new Importer(loadSavedRuns).read(name, firstOf(chunksOf(name)));
  return join(dirname(name), `${start.firstSessionId}.jsonl`);
}

/** Takes the names in reading order. */
export async function guessGroups(names: string[]): Promise<string[][]> {
  const sessionFiles = new Map<string, string>();
  for (const name of names) sessionFiles.set(name, await guessSessionFile(name));
  return [...groupBy(names, (name) => sessionFiles.get(name)).values()];
}

/** The groups that one importer would make of all these files. A file in no session is left out. */
export function trueGroups(reports: FileReport[]): string[][] {
  const index = new SessionIndex<{ name: string; files: string[] }>();
  for (const { name, why, firstSessionId, sessionIds } of reports) {
    if (firstSessionId === undefined) continue;
    const session = index.parentOf(name, firstSessionId) ?? { name, files: [] };
    session.files.push(name);
    if (why === undefined) index.add(session, sessionIds);
  }
  return index.sessions.map(({ files }) => files);
}

/** Whether a guess was right about every file that is in a session. */
export function isRightGuess(guess: string[][], truth: string[][]): boolean {
  const inSessions = new Set(truth.flat());
  const relevant = guess.map((names) => names.filter((name) => inSessions.has(name)));
  return JSON.stringify(relevant.filter(({ length }) => length > 0)) === JSON.stringify(truth);
}
