// Finds the settings that could change a verdict in Claude Code, and that the engine does not take
// into account. They are named beside each verdict, so that it does not look surer than it is.
import type { Access } from '../decision.ts';
import { BLOCKING_EVENTS } from './hook-events.ts';
import { isObject, type JsonObject } from './json.ts';
import { filesWhoseHooksRun, filesWhoseRulesCount, fileThatSetsMode } from './precedence.ts';
import { asCode, quotePath } from './problem.ts';
import { PERMISSION_FIELDS } from './schema.ts';
import { SETTINGS_FILES } from './scopes.ts';
import type { SettingsFile } from './settings-file.ts';

/** A setting that could change a verdict, and that the engine does not take into account. */
export interface Unmodelled {
  /** One sentence that names the setting and its file. Backticks mark code. */
  message: string;
  /** The kinds of call that it bears on. Without this, it bears on all of them. */
  affects?: Access['kind'][];
}

/** A file with more keys than this would bury the verdict under sentences about them. */
const MAX_KEYS_NAMED = 3;

const nameOf = ({ scope }: SettingsFile) => SETTINGS_FILES[scope];
const objectIn = (value: unknown): JsonObject => (isObject(value) ? value : {});

export function findUnmodelled(files: SettingsFile[]): Unmodelled[] {
  return [
    ...autoMode(files),
    ...sandbox(files),
    ...filesWhoseRulesCount(files).flatMap(powerShellRules),
    ...files.flatMap(otherPermissionKeys),
    ...filesWhoseHooksRun(files).flatMap(otherHooks),
    ...plugins(files),
    ...files.flatMap(pluginOnlyHooks),
  ];
}

function autoMode(files: SettingsFile[]): Unmodelled[] {
  const file = fileThatSetsMode(files);
  if (file?.mode !== 'auto') return [];
  const message = `${nameOf(file)} starts sessions in \`auto\` mode, in which a classifier answers in your place, and that is not modelled.`;
  return [{ message }];
}

function sandbox(files: SettingsFile[]): Unmodelled[] {
  const isEnabledIn = ({ values }: SettingsFile) => objectIn(values.sandbox).enabled;
  const file = files.findLast((each) => isEnabledIn(each) !== undefined);
  if (!file || !isEnabledIn(file)) return [];
  const message = `${nameOf(file)} turns on \`sandbox\`, which can run a command without asking or keep it from files and hosts, and is not modelled.`;
  return [{ message, affects: ['command', 'fetch'] }];
}

function powerShellRules(file: SettingsFile): Unmodelled[] {
  if (!file.rules.some(({ tool }) => tool === 'PowerShell')) return [];
  const message = `${nameOf(file)} has \`PowerShell\` rules, which are not modelled, so every command is judged as a \`Bash\` call.`;
  return [{ message, affects: ['command'] }];
}

function otherPermissionKeys(file: SettingsFile): Unmodelled[] {
  const keys = Object.keys(objectIn(file.values.permissions));
  const others = keys.filter((key) => !Object.hasOwn(PERMISSION_FIELDS, key));
  if (others.length === 0) return [];
  const named = others.slice(0, MAX_KEYS_NAMED).map((key) => quotePath(['permissions', key]));
  if (others.length > MAX_KEYS_NAMED) named.push('more');
  const list = new Intl.ListFormat('en-GB').format(named);
  const verb = others.length === 1 ? 'is' : 'are';
  return [{ message: `${nameOf(file)} has ${list}, which ${verb} not modelled.` }];
}

/** A hook that runs after the call cannot change its verdict, so it is not named here. */
function otherHooks(file: SettingsFile): Unmodelled[] {
  const messages = file.unmodelledHooks
    .filter(({ event }) => BLOCKING_EVENTS.includes(event))
    .map(
      ({ event, kind }) =>
        `${nameOf(file)} has a \`${event}\` hook of the \`${kind}\` kind, which is not modelled and could allow or stop a call.`,
    );
  return [...new Set(messages)].map((message) => ({ message }));
}

function plugins(files: SettingsFile[]): Unmodelled[] {
  // Each plugin is turned on or off by the last file that mentions it.
  const enabledBy = new Map<string, SettingsFile>();
  for (const file of files) {
    for (const [plugin, enabled] of Object.entries(objectIn(file.values.enabledPlugins))) {
      if (enabled) enabledBy.set(plugin, file);
      else enabledBy.delete(plugin);
    }
  }
  const [first] = enabledBy;
  if (!first || filesWhoseHooksRun(files).length === 0) return [];
  const [plugin, file] = first;
  const message = `${nameOf(file)} enables the plugin ${asCode(plugin)}, and the hooks that plugins can bring are not modelled.`;
  return [{ message }];
}

function pluginOnlyHooks(file: SettingsFile): Unmodelled[] {
  if (file.scope !== 'managed' || !file.values.strictPluginOnlyCustomization) return [];
  const message = `${nameOf(file)} has \`strictPluginOnlyCustomization\`, which can turn off the hooks of other files, and is not modelled.`;
  return [{ message }];
}
