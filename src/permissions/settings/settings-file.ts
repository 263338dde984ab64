// Reads one settings file as Claude Code does. One invalid value makes it ignore the whole file,
// deny rules included, unless the file is the managed one. docs/settings.md lists which mistakes
// do that, and which are only skipped.
import { toText } from '../../text/to-text.ts';
import type { Hook } from './hook.ts';
import { isObject, lineOf, parseObject, type JsonObject } from './json.ts';
import { findMisplacedKeys } from './misplaced-keys.ts';
import { quotePath, type InvalidValue, type Problem } from './problem.ts';
import { readHooks, type HooksReading, type UnmodelledHook } from './read-hooks.ts';
import {
  readPermissions,
  type PermissionsJson,
  type PermissionsReading,
} from './read-permissions.ts';
import { repairManaged } from './repair-managed.ts';
import { SETTINGS_SHAPE } from './schema.ts';
import { SETTINGS_FILES, type Scope } from './scopes.ts';
import { findStrayHooks } from './stray-hooks.ts';

export const MAX_SETTINGS_BYTES = 2 ** 20;

/** Finding a value's line parses the text again, so only the first few get that far. */
const MAX_FATAL_PROBLEMS = 5;

export interface SettingsFile extends PermissionsReading {
  /** Set if the file was refused by this site's own limit, and not for any mistake in it. */
  isTooLarge?: true;
  scope: Scope;
  hooks: Hook[];
  unmodelledHooks: UnmodelledHook[];
  env: Record<string, string>;
  /** The file's JSON, for the settings that only mean something beside the other files'. */
  values: JsonObject;
}

/** Reads the parts of a file that affect permissions. It reports problems, and never throws. */
export function readSettingsFile(source: string, scope: Scope): SettingsFile {
  if (new TextEncoder().encode(source).length > MAX_SETTINGS_BYTES)
    return {
      ...ignoredFile(scope, ['The file is over 1 MB, which is this site’s limit for settings.']),
      isTooLarge: true,
    };
  const text = source.replace(/^\uFEFF/, '');
  const json = parseObject(text);
  if (typeof json === 'string') return ignoredFile(scope, [json]);

  const hooks = readHooks(json.hooks, SETTINGS_FILES[scope]);
  if (scope === 'managed') return readManagedFile(json, hooks);

  const invalid = [...SETTINGS_SHAPE(json, []), ...hooks.invalidBlocking, ...findStrayHooks(json)];
  if (invalid.length === 0) return validFile(scope, json, hooks);
  const messages = invalid.slice(0, MAX_FATAL_PROBLEMS).map((each) => withLine(each, text));
  return ignoredFile(scope, messages);
}

export const isIgnored = ({ problems }: SettingsFile) => problems.some(({ fatal }) => fatal);

function withLine({ path, message }: InvalidValue, text: string): string {
  const line = lineOf(text, path);
  return line === undefined ? message : `Line ${line}: ${message}`;
}

function ignoredFile(scope: Scope, messages: string[]): SettingsFile {
  return {
    scope,
    rules: [],
    directories: [],
    switches: [],
    hooks: [],
    unmodelledHooks: [],
    env: {},
    values: {},
    problems: messages.map((message) => ({ message, fatal: true })),
  };
}

function readManagedFile(json: JsonObject, hooks: HooksReading): SettingsFile {
  const repaired = repairManaged(json, SETTINGS_SHAPE(json, []));
  const losesHooks = hooks.invalidBlocking.length > 0;
  const keptHooks = losesHooks ? { ...hooks, hooks: [], unmodelledHooks: [] } : hooks;
  const file = validFile('managed', repaired.values, keptHooks);
  const lostHooks = [
    ...withOutcome(hooks.invalidBlocking, 'None of this file’s hooks run.'),
    ...withOutcome(findStrayHooks(json), 'Those hooks never run.'),
  ];
  const problems = [
    ...lostHooks.map((problem) => ({ ...problem, losesGuard: true })),
    ...repaired.problems,
    ...file.problems,
  ];
  return { ...file, problems };
}

function validFile(scope: Scope, values: JsonObject, hooks: HooksReading): SettingsFile {
  const permissions = readPermissions((values.permissions ?? {}) as PermissionsJson, scope);
  const variables = Object.entries(isObject(values.env) ? values.env : {});
  const notText = variables.filter(([, value]) => typeof value === 'object');
  return {
    ...permissions,
    scope,
    hooks: hooks.hooks,
    unmodelledHooks: hooks.unmodelledHooks,
    env: Object.fromEntries(variables.map(([name, value]) => [name, variableText(value)])),
    values,
    problems: [
      ...permissions.problems,
      ...withOutcome(hooks.skipped, 'It is skipped, and the rest of the file still counts.'),
      ...notText.map(([name]) => ({
        message: `${quotePath(['env', name])} must be text to be of use to a command.`,
        path: ['env', name],
      })),
      ...findMisplacedKeys(values, scope),
    ],
  };
}

function withOutcome(invalid: InvalidValue[], outcome: string): Problem[] {
  return invalid.map(({ path, message }) => ({ path, message: `${message} ${outcome}` }));
}

/** Claude Code turns any value into text as JavaScript does, so an object is `[object Object]`. */
function variableText(value: unknown): string {
  try {
    return String(value);
  } catch {
    return toText(value);
  }
}
