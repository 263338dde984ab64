// Claude Code passes over a key that it does not know, and most such keys are harmless. This finds
// the ones that look like a real setting in the wrong place, the wrong file or the wrong case.
import { KNOWN_EVENTS } from './hook-events.ts';
import { isObject, type JsonObject } from './json.ts';
import { asCode, type Problem } from './problem.ts';
import { PERMISSION_FIELDS } from './schema.ts';
import type { Scope } from './scopes.ts';

const TOP_KEYS = ['permissions', 'hooks', 'env', 'disableAllHooks'];
const PERMISSION_KEYS = Object.keys(PERMISSION_FIELDS);
const MANAGED_KEY = /^allowManaged\w+Only$/;

export function findMisplacedKeys(json: JsonObject, scope: Scope): Problem[] {
  const messages = [
    ...keysOf(json).map((key) => checkTopKey(key, scope)),
    ...keysOf(json.permissions).map((key) => checkCase(key, PERMISSION_KEYS)),
    ...keysOf(json.hooks).map(checkEvent),
  ];
  return messages.filter((message) => message !== undefined).map((message) => ({ message }));
}

const keysOf = (value: unknown) => (isObject(value) ? Object.keys(value) : []);

function checkTopKey(key: string, scope: Scope): string | undefined {
  // `disableAutoMode` is the one setting that is valid in both places.
  if (PERMISSION_KEYS.includes(key) && key !== 'disableAutoMode')
    return `\`${key}\` belongs inside \`permissions\`.`;
  if (KNOWN_EVENTS.includes(key)) return `\`${key}\` belongs inside \`hooks\`.`;
  if (MANAGED_KEY.test(key) && scope !== 'managed')
    return `${asCode(key)} is ignored here. It counts only in managed settings.`;
  return checkCase(key, TOP_KEYS);
}

function checkEvent(key: string): string | undefined {
  if (KNOWN_EVENTS.includes(key)) return undefined;
  return checkCase(key, KNOWN_EVENTS) ?? `${asCode(key)} is not an event, so its hooks never run.`;
}

function checkCase(key: string, names: readonly string[]): string | undefined {
  const meant = names.find((name) => name !== key && name.toLowerCase() === key.toLowerCase());
  return meant && `\`${key}\` is ignored, since letter case matters. Write \`${meant}\`.`;
}
