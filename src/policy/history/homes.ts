// A transcript records its project's directory, but not the home directory that `~` stands for.
import { homeOf, type Location } from '../../permissions/location.ts';
import { groupBy } from '../../traces/group.ts';
import type { CallLog } from '../../traces/call-log.ts';
import { HOME } from '../../workspace/paths.ts';

/** The home directory that holds most of these sessions' projects. */
export function usualHome(logs: CallLog[]): string | undefined {
  const homes = logs.flatMap(({ root }) => homeOf(root ?? '') ?? []);
  const groups = [...groupBy(homes, (home) => home).values()];
  return groups.sort((one, other) => other.length - one.length)[0]?.[0];
}

/** Each session's home is inferred, since sessions may come from different people. `chosen` overrides that. */
export function locator(logs: CallLog[], chosen?: string): (root?: string) => Location {
  const usual = chosen ?? usualHome(logs) ?? HOME;
  return (root = `${usual}/project`) => ({ root, home: chosen ?? homeOf(root) ?? usual });
}
