import { parse, printParseErrorCode, type ParseError } from 'jsonc-parser';
import { toText } from '../../text/to-text.ts';
import { MODES, type Mode } from '../decision.ts';
import { parseRule, RULE_LISTS, type Rule } from '../rule.ts';
import { HOOK_EVENTS, type Hook } from './hook.ts';
import { SETTINGS_FILES, type Scope } from './scopes.ts';

export const MAX_SETTINGS_BYTES = 2 ** 20;

export interface Problem {
  /** The problem in one sentence, in which backticks mark code. */
  message: string;
  /** Set if none of the file can be used. */
  fatal?: true;
  /** The list entry that could not be parsed as a rule, if that is the problem. */
  malformed?: string;
}

export interface SettingsFile {
  rules: Rule[];
  hooks: Hook[];
  directories: string[];
  env: Record<string, string>;
  mode?: Mode;
  problems: Problem[];
}

type Json = Record<string, unknown>;

const isObject = (value: unknown): value is Json =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Keys that only an organisation's managed settings can have. */
const MANAGED_KEYS = /^allowManaged\w+Only$/;

/**
 * Reads the parts of a settings file that affect permissions. It reports problems, and never
 * throws.
 */
export function readSettingsFile(text: string, scope: Scope): SettingsFile {
  const file: SettingsFile = { rules: [], hooks: [], directories: [], env: {}, problems: [] };
  const json = parseJson(text.replace(/^\uFEFF/, ''));
  if (typeof json === 'string') return { ...file, problems: [{ message: json, fatal: true }] };

  const report = (message: string) => void file.problems.push({ message });
  const objectAt = (name: string, value: unknown = {}): Json =>
    isObject(value) ? value : (report(`\`${name}\` must be an object, so it is ignored.`) ?? {});
  const listAt = (name: string, value: unknown = []): unknown[] =>
    Array.isArray(value) ? value : (report(`\`${name}\` must be a list, so it is ignored.`) ?? []);
  const textAt = (name: string, value: unknown): string | undefined =>
    typeof value === 'object'
      ? report(`\`${name}\` must be text, so it is ignored.`)
      : String(value);

  const permissions = objectAt('permissions', json.permissions);
  for (const list of RULE_LISTS) {
    for (const entry of listAt(`permissions.${list}`, permissions[list])) {
      const text = toText(entry);
      const rule = typeof entry === 'string' ? parseRule(entry) : undefined;
      const message = `\`${text}\` is neither \`Tool\` nor \`Tool(specifier)\`, so it is ignored.`;
      if (rule) file.rules.push({ ...rule, text, list, scope, file: SETTINGS_FILES[scope] });
      else file.problems.push({ message, malformed: text });
    }
  }
  file.directories = listAt('additionalDirectories', permissions.additionalDirectories).flatMap(
    (entry) => textAt('additionalDirectories[]', entry) ?? [],
  );
  file.mode = MODES.find((mode) => mode === permissions.defaultMode);
  if (!file.mode && permissions.defaultMode !== undefined) report(badMode(permissions.defaultMode));

  for (const [name, value] of Object.entries(objectAt('env', json.env))) {
    const text = textAt(`env.${name}`, value);
    if (text !== undefined) file.env[name] = text;
  }

  const hooks = json.disableAllHooks === true ? {} : objectAt('hooks', json.hooks);
  for (const event of HOOK_EVENTS) {
    for (const entry of listAt(`hooks.${event}`, hooks[event])) {
      const group = objectAt(`hooks.${event}[]`, entry);
      if (!group.hooks) report(`Each entry of \`hooks.${event}\` needs a \`hooks\` list.`);
      const matcher = textAt(`hooks.${event}[].matcher`, group.matcher ?? '');
      if (matcher === undefined) continue;
      for (const hook of listAt(`hooks.${event}[].hooks`, group.hooks)) {
        const { type, command, timeout, ...options } = objectAt(`hooks.${event}[].hooks[]`, hook);
        if (type !== 'command' || typeof command !== 'string') {
          report('Only hooks with `"type": "command"` and a `command` are modelled.');
          continue;
        }
        const seconds = typeof timeout === 'number' ? timeout : undefined;
        file.hooks.push({
          ...options,
          event,
          matcher,
          command,
          timeout: seconds,
          file: SETTINGS_FILES[scope],
        });
      }
    }
  }

  misplacedKeys(json, permissions, hooks).forEach(report);
  return file;
}

function badMode(mode: unknown): string {
  return mode === 'auto'
    ? 'The `auto` mode asks a classifier, and is not modelled. Calls are judged as in `default`.'
    : `\`${toText(mode)}\` is not a mode. The modes are ${MODES.join(', ')}.`;
}

/** Most unknown keys are harmless. This reports the ones that look like a misplaced setting. */
function misplacedKeys(json: Json, permissions: Json, hooks: Json): string[] {
  const inner = [...RULE_LISTS, 'defaultMode', 'additionalDirectories'];
  const miscased = (object: Json, names: readonly string[]) =>
    Object.keys(object).flatMap((key) => {
      const meant = names.find((name) => name !== key && name.toLowerCase() === key.toLowerCase());
      return meant ? `\`${key}\` is ignored, since letter case matters. Write \`${meant}\`.` : [];
    });
  return [
    ...miscased(json, ['permissions', 'hooks', 'env']),
    ...miscased(permissions, inner),
    ...miscased(hooks, HOOK_EVENTS),
    ...inner
      .filter((key) => key in json)
      .map((key) => `\`${key}\` belongs inside \`permissions\`.`),
    ...Object.keys(json)
      .filter((key) => MANAGED_KEYS.test(key))
      .map((key) => `\`${key}\` is for managed settings, which are not modelled.`),
  ];
}

/** Returns the parsed object, or else a message that says what is wrong with the text. */
function parseJson(text: string): Json | string {
  if (new TextEncoder().encode(text).length > MAX_SETTINGS_BYTES) {
    return 'The file is over 1 MB, which is the limit for settings.';
  }
  if (text.trim() === '') return {};
  try {
    const value: unknown = JSON.parse(text);
    return isObject(value) ? value : 'Settings must be a JSON object, in curly brackets.';
  } catch {
    return describeSyntaxError(text);
  }
}

/** Browsers word their errors differently, and some give no position. */
function describeSyntaxError(text: string): string {
  const errors: ParseError[] = [];
  try {
    parse(text, errors, { disallowComments: true });
  } catch {
    return 'Invalid JSON: its brackets nest too deeply.';
  }
  const [first] = errors;
  if (!first) return 'Invalid JSON.';
  const lines = text.slice(0, first.offset).split('\n');
  const what = printParseErrorCode(first.error)
    .replace(/\B[A-Z]/g, ' $&')
    .toLowerCase();
  return `Invalid JSON at line ${lines.length}, column ${(lines.at(-1)?.length ?? 0) + 1}: ${what}.`;
}
