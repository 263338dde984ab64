import { requestFor } from '../../tools/permission-request.ts';
import type { CallLog } from '../../traces/call-log.ts';
import type { RecordedCall } from './recorded-calls.ts';

export interface Rejections {
  calls: RecordedCall[];
  /** How many rejections answer a call that is in none of the files. */
  unknown: number;
}

/** Finds the calls that a person said no to, in every session that has a copy of them. */
export function rejectionsIn(logs: CallLog[]): Rejections {
  const calls: RecordedCall[] = [];

  /** Adds the calls that have these ids, and returns the ids that it found. */
  function collect({ root, calls: logged }: CallLog, ids: Set<string>): string[] {
    const matching = ids.size > 0 ? logged.filter(({ id }) => ids.has(id)) : [];
    for (const { name, input, cwd = root } of matching) {
      const request = requestFor(name, input);
      if (request) calls.push({ request, root, cwd });
    }
    return matching.map(({ id }) => id);
  }

  // A session can be resumed between a call and its answer, which are then in different files.
  const elsewhere = new Set<string>();
  for (const log of logs) {
    const ids = new Set(log.rejected);
    for (const id of collect(log, ids)) ids.delete(id);
    for (const id of ids) elsewhere.add(id);
  }
  const found = new Set(logs.flatMap((log) => collect(log, elsewhere)));
  return { calls, unknown: elsewhere.size - found.size };
}
