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

export interface GatheredCalls {
  calls: DistinctCall[];
  /** How many calls were to tools that the engine does not know. */
  notModelled: number;
  /** How many calls were too long for the importer to keep whole. */
  tooLong: number;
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
export function written(request: PermissionRequest): string {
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

export function gatherCalls(logs: CallLog[], settings: Settings): GatheredCalls {
  const parameters = parametersIn(settings);
  const isNew = copyDetector();
  const distinct = new Map<string, DistinctCall>();
  const left = { notModelled: 0, tooLong: 0 };

  function add({ id, name, input, cwd }: LoggedCall, root: string | undefined, session: number) {
    const request = requestFor(name, input);
    if (!request) return void left.notModelled++;
    const target = targetOf(request);
    if (isCutShort(target)) return void left.tooLong++;

    const values = parameters.map((parameter) => JSON.stringify(Object(input)[parameter]));
    const key = [root, cwd, request.tool, target, ...values].join('\0');
    const known = distinct.get(key);
    if (known) known.ids.push(id);
    else distinct.set(key, { request, root, cwd: cwd ?? root, ids: [id], session });
  }

  logs.forEach(({ calls, root, format }, session) => {
    // These formats number their calls afresh in each file.
    const scope = format === 'sandbox' || format === 'hooks' ? `${session} ` : '';
    for (const call of calls) if (isNew(scope + call.id, call.messageId)) add(call, root, session);
  });
  return { calls: [...distinct.values()], ...left };
}

/**
 * A resumed session holds a copy of the calls before it. A call is new if its id is, or if another
 * response has used that id for a call of its own.
 */
function copyDetector(): (id: string, messageId?: string) => boolean {
  const responsesWith = new Map<string, (string | undefined)[]>();
  return (id, messageId) => {
    const earlier = responsesWith.get(id) ?? [];
    const isCopy = earlier.length > 0 && (!messageId || !earlier[0] || earlier.includes(messageId));
    if (!isCopy) responsesWith.set(id, earlier.concat(messageId));
    return !isCopy;
  };
}
