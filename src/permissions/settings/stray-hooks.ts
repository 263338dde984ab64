// Finds hooks that are in the wrong place, such as `PreToolUse` at the top of the file. Claude Code
// cannot load these, and each might have been meant to stop a call, so they make a file invalid.
// That is true even under a key that it does not know, such as `disabledHooks`.
import { BLOCKING_EVENTS, KNOWN_EVENTS } from './hook-events.ts';
import { isObject, type JsonObject, type JsonPath } from './json.ts';
import { quotePath, type InvalidValue } from './problem.ts';

/** Real settings are never this deep, and a search without a limit could overflow the stack. */
const MAX_DEPTH = 16;

export function findStrayHooks(json: JsonObject): InvalidValue[] {
  // The keys of `env` are the names of variables, which can be anything.
  const searched = Object.entries(json).filter(([key]) => key !== 'env');
  return searched.flatMap(([key, value]) => search(value, [key]));
}

function search(value: unknown, path: JsonPath): InvalidValue[] {
  if (path.length > MAX_DEPTH) return [];
  const key = path.at(-1);
  if (typeof key === 'string' && BLOCKING_EVENTS.includes(key)) {
    const isInPlace = path.length === 2 && path[0] === 'hooks';
    if (isInPlace || isEmpty(value)) return [];
    return [{ path, message: `${quotePath(path)} belongs directly inside \`hooks\`.` }];
  }
  if (isGroup(value) && !isUnderEvent(path)) {
    const message = `${quotePath(path)} holds hooks, but is not in the list of an event such as \`hooks.PreToolUse\`.`;
    return [{ path, message }];
  }
  if (Array.isArray(value)) return value.flatMap((each, index) => search(each, [...path, index]));
  if (!isObject(value)) return [];
  return Object.entries(value).flatMap(([name, each]) => search(each, [...path, name]));
}

const isEmpty = (value: unknown) => value === null || (Array.isArray(value) && value.length === 0);

const isGroup = (value: unknown) =>
  isObject(value) && Array.isArray(value.hooks) && value.hooks.some(isObject);

/** Any list directly inside `hooks` counts as an event's, even if no event has that name. */
function isUnderEvent(path: JsonPath): boolean {
  const [top, event, index] = path;
  if (top === 'hooks' && typeof event === 'string' && typeof index === 'number') return true;
  return path.some((step) => typeof step === 'string' && KNOWN_EVENTS.includes(step));
}
