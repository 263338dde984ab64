import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { onTestFinished } from 'vitest';

/**
 * Makes a home directory that holds these files and a folder named `project`. Returns it, with a
 * function that runs `dispatch-lab` in that project as the user of that home.
 */
export function homeWith(files, { main = resolve('src/cli/main.ts'), env, below = '' } = {}) {
  const home = realpathSync(mkdtempSync(join(tmpdir(), 'home-')));
  onTestFinished(() => rmSync(home, { recursive: true }));
  const cwd = join(home, 'project', below);
  mkdirSync(cwd, { recursive: true });
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(home, path)), { recursive: true });
    writeFileSync(
      join(home, path),
      typeof content === 'string' ? content : JSON.stringify(content, null, 2),
    );
  }
  const run = (...args) =>
    spawnSync(process.execPath, [main, ...args], {
      cwd,
      encoding: 'utf8',
      // Without the cache, every start would strip the types from all of the source again.
      env: { HOME: home, NODE_COMPILE_CACHE: resolve('.cache/node-compile'), ...env?.(home) },
    });
  return { home, run, json: (...args) => JSON.parse(run(...args, '--json').stdout) };
}
