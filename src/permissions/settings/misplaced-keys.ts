// Claude Code passes over a key that it does not know, and most such keys are harmless. This finds
// the ones that look like a real setting in the wrong place, the wrong file or the wrong spelling.
import { isMisspelling } from '../../text/misspelling.ts';
import { isGuardList } from '../rule.ts';
import { BLOCKING_EVENTS, KNOWN_EVENTS } from './hook-events.ts';
import { isObject, type JsonObject } from './json.ts';
import { asCode, type Problem } from './problem.ts';
import { PERMISSION_FIELDS } from './schema.ts';
import type { Scope } from './scopes.ts';

const TOP_KEYS = ['permissions', 'hooks', 'env', 'disableAllHooks'];
const PERMISSION_KEYS = Object.keys(PERMISSION_FIELDS);
const MANAGED_KEY = /^allowManaged\w+Only$/;
const OTHER_WORD_FOR_DENY =
  /^(den(y|ied)|disallow(ed)?|block(ed)?)_?(list|tools|rules|commands)?$/i;

export function findMisplacedKeys(json: JsonObject, scope: Scope): Problem[] {
  const under = (key: string, check: (key: string, value: unknown) => Problem | undefined) =>
    entriesOf(json[key]).flatMap(([inner, value]) => located(check(inner, value), key, inner));
  return [
    ...entriesOf(json).flatMap(([key, value]) => located(checkTopKey(key, value, scope), key)),
    ...under('permissions', checkPermissionKey),
    ...under('hooks', checkEvent),
  ];
}

const entriesOf = (value: unknown) => (isObject(value) ? Object.entries(value) : []);

const located = (problem: Problem | undefined, ...path: string[]) =>
  problem ? [{ ...problem, path }] : [];

/** Whether a value would stop any call, if it were under that key in the right place. */
export function holdsGuard(key: string, value: unknown): boolean {
  if (key === 'permissions' || key === 'hooks')
    return entriesOf(value).some(([inner, each]) => isGuard(inner, each));
  return isGuard(key, value);
}

function isGuard(key: string, value: unknown): boolean {
  if (isGuardList(key) || BLOCKING_EVENTS.includes(key))
    return Array.isArray(value) && value.length > 0;
  return PERMISSION_KEYS.includes(key) && (value === true || value === 'disable');
}

function checkTopKey(key: string, value: unknown, scope: Scope): Problem | undefined {
  // `disableAutoMode` is the one setting that is valid in both places.
  if (PERMISSION_KEYS.includes(key) && key !== 'disableAutoMode')
    return {
      message: `\`${key}\` belongs inside \`permissions\`.`,
      losesGuard: holdsGuard(key, value),
    };
  if (KNOWN_EVENTS.includes(key)) return { message: `\`${key}\` belongs inside \`hooks\`.` };
  if (MANAGED_KEY.test(key) && scope !== 'managed')
    return { message: `${asCode(key)} is ignored here. It counts only in managed settings.` };
  return checkSpelling(key, value, TOP_KEYS) ?? checkWordForDeny(key, value);
}

function checkPermissionKey(key: string, value: unknown): Problem | undefined {
  if (PERMISSION_KEYS.includes(key)) return undefined;
  if (key === 'permissions')
    return {
      message: '`permissions` is inside another `permissions`, so it is ignored.',
      losesGuard: holdsGuard(key, value),
    };
  return checkSpelling(key, value, PERMISSION_KEYS) ?? checkWordForDeny(key, value);
}

function checkWordForDeny(key: string, value: unknown): Problem | undefined {
  if (!OTHER_WORD_FOR_DENY.test(key) || !holdsGuard('deny', value)) return undefined;
  const message = `${asCode(key)} is not a setting. Deny rules go in \`deny\`, inside \`permissions\`.`;
  return { message, losesGuard: true };
}

function checkEvent(key: string, value: unknown): Problem | undefined {
  if (KNOWN_EVENTS.includes(key)) return undefined;
  const message = `${asCode(key)} is not an event, so its hooks never run.`;
  return checkSpelling(key, value, KNOWN_EVENTS) ?? { message };
}

function checkSpelling(key: string, value: unknown, names: readonly string[]): Problem | undefined {
  // A mark in front, as in `_deny`, is how people turn a key off in JSON, which has no comments.
  if (names.includes(key) || !/^[a-z]/i.test(key)) return undefined;
  const inOtherCase = names.find((name) => name.toLowerCase() === key.toLowerCase());
  const meant = inOtherCase ?? names.find((name) => isMisspelling(key, name));
  if (!meant) return undefined;
  const why = inOtherCase ? 'letter case matters' : 'it is misspelt';
  const message = `${asCode(key)} is ignored, since ${why}. Write \`${meant}\`.`;
  return { message, losesGuard: holdsGuard(meant, value) };
}
