import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const CACHE = path.join(ROOT, '.cache');
export const WINDOWS = process.platform === 'win32';

/** Set-up speaks on stderr, so that the command after it has stdout to itself. */
export function say(message) {
  console.error(`Set-up: ${message}`);
}

export function run(command, args) {
  // On Windows, npm and npx are batch files, which only a shell can start.
  const shell = WINDOWS && /^np[mx]$/.test(command);
  // Under `npm install --global`, a nested npm would otherwise install globally too.
  const env = { ...process.env, npm_config_global: 'false' };
  const { status, error } = spawnSync(command, args, {
    cwd: ROOT,
    stdio: ['ignore', 2, 2],
    shell,
    env,
  });
  if (status !== 0) {
    throw new Error(`\`${command} ${args.join(' ')}\` failed: ${error?.message ?? 'see above'}.`);
  }
}

export function allOnPath(name) {
  return (process.env.PATH ?? '')
    .split(path.delimiter)
    .map((directory) => path.join(directory, WINDOWS ? `${name}.exe` : name))
    .filter((file) => existsSync(file));
}

export const findOnPath = (name) => allOnPath(name)[0];
