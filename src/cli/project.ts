// Finds the settings that Claude Code would read if it were started in a project on this computer.
import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, join, resolve } from 'pathe';
import { MODES, type Mode } from '../permissions/decision.ts';
import { SCOPES, SETTINGS_FILES, type Scope } from '../permissions/settings/scopes.ts';
import { MAX_SETTINGS_BYTES } from '../permissions/settings/settings-file.ts';
import {
  mergeSettings,
  type Settings,
  type SettingsTexts,
} from '../permissions/settings/settings.ts';
import type { Policy } from '../policy/policy.ts';

/** The options, for `parseArgs`, of every command that reads settings. */
export const PROJECT_OPTIONS = {
  project: { type: 'string' },
  mode: { type: 'string' },
  json: { type: 'boolean' },
} as const;

export interface Project extends Policy {
  /** The text of each settings file that exists. */
  texts: SettingsTexts;
  /** Where each settings file is, or would be. */
  paths: Record<Scope, string>;
}

const MANAGED_FILES: Partial<Record<NodeJS.Platform, string>> = {
  darwin: '/Library/Application Support/ClaudeCode/managed-settings.json',
  win32: 'C:/Program Files/ClaudeCode/managed-settings.json',
};

/** Throws if an option is wrong, or if a settings file exists and cannot be read. */
export function readProject(options: { project?: string; mode?: string }, cwd: string): Project {
  const home = realpath(homedir());
  const start = realpath(resolve(cwd, options.project ?? '.'));
  const root = options.project === undefined ? (projectAround(start, home) ?? start) : start;
  if (!statSync(root, { throwIfNoEntry: false })?.isDirectory())
    throw new Error(`${root} is not a folder. Give --project the folder that holds .claude.`);
  const configDirectory = resolve(cwd, process.env.CLAUDE_CONFIG_DIR || join(home, '.claude'));
  const paths = {
    user: join(configDirectory, 'settings.json'),
    project: join(root, SETTINGS_FILES.project),
    local: join(root, SETTINGS_FILES.local),
    managed: MANAGED_FILES[process.platform] ?? SETTINGS_FILES.managed,
  };
  // In the home directory, the project's file is the user's, and must not be counted twice.
  const scopes = SCOPES.filter((scope) => scope !== 'project' || paths.project !== paths.user);
  const texts = Object.fromEntries(scopes.map((scope) => [scope, readIfPresent(paths[scope])]));
  return {
    texts,
    settings: withFileLocations(mergeSettings(texts), paths),
    paths,
    location: { root, home, configDirectory, realpath, exists: existsSync },
    mode: options.mode === undefined ? undefined : modeNamed(options.mode),
  };
}

/** The nearest folder that has a `.claude`. The one in the home directory is the user's, not a project's. */
function projectAround(folder: string, home: string): string | undefined {
  if (folder === home || folder === dirname(folder)) return undefined;
  return existsSync(join(folder, '.claude')) ? folder : projectAround(dirname(folder), home);
}

/** The engine knows each file by its usual name, which is wrong if the file is somewhere else. */
function withFileLocations(settings: Settings, paths: Project['paths']): Settings {
  const pathOfName = new Map(SCOPES.map((scope) => [SETTINGS_FILES[scope], paths[scope]]));
  const pathOf = (name: string) => pathOfName.get(name) ?? name;
  const moved = <Item extends { file: string }>(item: Item) => ({
    ...item,
    file: pathOf(item.file),
  });
  const { deny, ask, allow } = settings.rules;
  const switches = Object.entries(settings.switches).map(([name, file]) => [name, pathOf(file)]);
  return {
    ...settings,
    rules: { deny: deny.map(moved), ask: ask.map(moved), allow: allow.map(moved) },
    hooks: settings.hooks.map(moved),
    switches: Object.fromEntries(switches),
    ignored: settings.ignored.map(pathOf),
  };
}

/** Reads a small text file, or returns undefined if there is none. */
export function readIfPresent(path: string): string | undefined {
  if (!existsSync(path)) return undefined;
  const stats = statSync(path);
  if (!stats.isFile()) throw new Error(`${path} is not a file.`);
  if (stats.size > MAX_SETTINGS_BYTES) throw new Error(`${path} is over the limit of 1 MB.`);
  return readFileSync(path, 'utf8');
}

function modeNamed(name: string): Mode {
  const mode = MODES.find((each) => each.toLowerCase() === name.toLowerCase());
  if (!mode) throw new Error(`There is no mode “${name}”. Use one of ${MODES.join(', ')}.`);
  return mode;
}

/** Follows symlinks as far as a path exists, since a call may name a file that it would create. */
function realpath(path: string): string {
  if (existsSync(path)) return resolve(realpathSync(path));
  const parent = dirname(path);
  return parent === path ? path : join(realpath(parent), basename(path));
}
