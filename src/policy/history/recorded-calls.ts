// Gathers the calls of many sessions, to be judged together. A month of work repeats itself a great
// deal, so the calls that are sure to get the same verdict are kept as one.
import type { PermissionRequest } from '../../permissions/decision.ts';
import type { Settings } from '../../permissions/settings/settings.ts';
import { requestFor } from '../../tools/permission-request.ts';
import type { CallLog, LoggedCall } from '../../traces/call-log.ts';
import { isCutShort } from '../../traces/import/preview.ts';

/** A call, with the project that it belongs to and the directory that it was made from. */
export interface RecordedCall {
  request: PermissionRequest;
  /** A log that names no directory has neither. */
  root?: string;
  cwd?: string;
}

export interface DistinctCall extends RecordedCall {
  /** The id of each call that this one stands for. */
  ids: string[];
  /** The index of the session that holds the first of them. */
  session: number;
}

/** The command, path, address or name that a rule would be matched against. */
export function targetOf({ tool, input, access }: PermissionRequest): string {
  if (access.kind === 'command') return access.command;
  if (access.kind === 'read' || access.kind === 'edit') return access.path;
  if (access.kind === 'fetch') return access.url;
  if (access.kind === 'agent') return access.type;
  return tool === 'Skill' ? String(Object(input).skill) : '';
}

/** Writes a call as a person would on the permissions page. */
export function formatCall(request: PermissionRequest): string {
  const target = targetOf(request);
  if (request.access.kind === 'command') return target;
  return target ? `${request.tool}(${target})` : request.tool;
}

/** The other input fields that these settings look at, as `Bash(run_in_background:true)` does. */
function parametersIn({ rules }: Settings): string[] {
  const names = [...rules.deny, ...rules.ask].map(({ specifier = '' }) =>
    /^\w+(?=:)/.exec(specifier)?.at(0),
  );
  return [...new Set(names)].filter((name) => name !== undefined);
}

type ByTarget = Map<string, DistinctCall>;

export class CallGatherer {
  /** How many calls were to tools that the engine does not know. */
  notModelled = 0;
  /** How many calls were too long for the importer to keep whole. */
  tooLong = 0;
  readonly #parameters: string[];
  /** The distinct calls, by directory, then by tool, and then by target. */
  readonly #known = new Map<string, Map<string, ByTarget>>();
  readonly #firstResponseWith = new Map<string, string>();
  readonly #reusedIds = new Set<string>();

  constructor(settings: Settings) {
    this.#parameters = parametersIn(settings);
  }

  /** Adds a session's calls, and returns those that are unlike any before them. */
  add({ calls, root, format }: CallLog, session: number): DistinctCall[] {
    // These formats number their calls afresh in each file.
    const idPrefix = format === 'sandbox' || format === 'hooks' ? `${session} ` : '';
    const atRoot = entryOf(this.#known, `${root}`);
    const fresh: DistinctCall[] = [];
    for (const call of calls) {
      const request = this.#isCopy(idPrefix + call.id, call.messageId)
        ? undefined
        : this.#read(call);
      if (!request) continue;
      const byTool = call.cwd ? entryOf(this.#known, `${root}\0${call.cwd}`) : atRoot;
      const byTarget = entryOf(byTool, request.tool);
      const key = this.#keyOf(request);
      if (byTarget.get(key)?.ids.push(call.id)) continue;
      const distinct = { request, root, cwd: call.cwd ?? root, ids: [call.id], session };
      byTarget.set(key, distinct);
      fresh.push(distinct);
    }
    return fresh;
  }

  /** A resumed session copies the calls before it. But some relays use an id again for a new call. */
  #isCopy(id: string, messageId = ''): boolean {
    const first = this.#firstResponseWith.get(id);
    if (first === undefined) {
      this.#firstResponseWith.set(id, messageId);
      return false;
    }
    const key = `${messageId} ${id}`;
    if (!first || !messageId || first === messageId || this.#reusedIds.has(key)) return true;
    this.#reusedIds.add(key);
    return false;
  }

  #read({ name, input }: LoggedCall): PermissionRequest | undefined {
    const request = requestFor(name, input);
    if (!request) this.notModelled++;
    else if (isCutShort(targetOf(request))) this.tooLong++;
    else return request;
    return undefined;
  }

  #keyOf(request: PermissionRequest): string {
    const fields: Record<string, unknown> = Object(request.input);
    const present = this.#parameters.filter((name) => Object.hasOwn(fields, name));
    if (present.length === 0) return targetOf(request);
    return JSON.stringify([targetOf(request), present.map((name) => [name, fields[name]])]);
  }
}

function entryOf<Value>(maps: Map<string, Map<string, Value>>, key: string): Map<string, Value> {
  const entry = maps.get(key) ?? new Map<string, Value>();
  if (entry.size === 0) maps.set(key, entry);
  return entry;
}
