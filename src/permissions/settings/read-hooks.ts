// Reads the `hooks` of one settings file. A hook that is invalid is skipped, and the hooks beside
// it are kept. If it was one that could stop a call, the caller has more to do than skip it.
import { BLOCKING_EVENTS, KNOWN_EVENTS } from './hook-events.ts';
import { GROUP_SHAPE, HOOK_SHAPE, type GroupJson, type HookJson } from './hook-schema.ts';
import { HOOK_EVENTS, type Hook, type HookEvent } from './hook.ts';
import { isObject } from './json.ts';
import type { InvalidValue } from './problem.ts';
import { LIST, OBJECT } from './shape.ts';

/** A valid hook on a tool event, of a kind that cannot be run here. */
export interface UnmodelledHook {
  event: HookEvent;
  /** The hook's `type`, or `powershell` for a command that needs that shell. */
  kind: string;
}

export interface HooksReading {
  hooks: Hook[];
  unmodelledHooks: UnmodelledHook[];
  /** What is wrong under the events whose hooks can stop a call. */
  invalidBlocking: InvalidValue[];
  /** What is wrong anywhere else. */
  skipped: InvalidValue[];
}

interface ValidHook {
  matcher: string;
  json: HookJson;
}

export function readHooks(value: unknown, file: string): HooksReading {
  if (!isObject(value)) {
    const skipped = OBJECT(value, ['hooks']);
    return { hooks: [], unmodelledHooks: [], invalidBlocking: [], skipped };
  }
  const events = KNOWN_EVENTS.map((name) => ({ name, ...readEvent(name, value[name] ?? []) }));
  const blocking = events.filter(({ name }) => BLOCKING_EVENTS.includes(name));
  const others = events.filter(({ name }) => !BLOCKING_EVENTS.includes(name));

  const hooks: Hook[] = [];
  const unmodelledHooks: UnmodelledHook[] = [];
  for (const event of HOOK_EVENTS) {
    for (const { matcher, json } of events.find(({ name }) => name === event)?.valid ?? []) {
      if (json.type !== 'command') {
        unmodelledHooks.push({ event, kind: json.type });
      } else if (json.shell === 'powershell') {
        unmodelledHooks.push({ event, kind: json.shell });
      } else {
        const { command, args, onFailure, timeout } = json;
        const async = json.asyncRewake === true || json.async;
        hooks.push({ event, matcher, if: json.if, command, args, async, onFailure, timeout, file });
      }
    }
  }
  return {
    hooks,
    unmodelledHooks,
    invalidBlocking: blocking.flatMap(({ invalid }) => invalid),
    skipped: others.flatMap(({ invalid }) => invalid),
  };
}

function readEvent(name: string, groups: unknown): { valid: ValidHook[]; invalid: InvalidValue[] } {
  if (!Array.isArray(groups)) return { valid: [], invalid: LIST(groups, ['hooks', name]) };
  const valid: ValidHook[] = [];
  const invalid: InvalidValue[][] = [];
  for (const [groupIndex, group] of groups.entries()) {
    const path = ['hooks', name, groupIndex];
    const wrongInGroup = GROUP_SHAPE(group, path);
    if (wrongInGroup.length > 0) {
      invalid.push(wrongInGroup);
      continue;
    }
    const { matcher = '', hooks } = group as GroupJson;
    for (const [index, hook] of hooks.entries()) {
      const wrongInHook = HOOK_SHAPE(hook, [...path, 'hooks', index]);
      if (wrongInHook.length > 0) invalid.push(wrongInHook);
      else valid.push({ matcher, json: hook as HookJson });
    }
  }
  return { valid, invalid: invalid.flat() };
}
