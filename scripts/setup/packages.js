import { statSync } from 'node:fs';
import path from 'node:path';
import { ROOT, run, say } from './system.js';

function modified(file) {
  return statSync(path.join(ROOT, file), { throwIfNoEntry: false })?.mtimeMs ?? 0;
}

export function ensurePackages() {
  // npm writes this copy of the lockfile last, so an interrupted install leaves none.
  if (modified('node_modules/.package-lock.json') >= modified('package-lock.json')) return;
  say('installing packages.');
  run('npm', ['ci', '--include=dev', '--loglevel=error']);
}
