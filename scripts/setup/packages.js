import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { ROOT, run, say } from './system.js';

function packagesIn(lockfile) {
  const file = path.join(ROOT, lockfile);
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')).packages : {};
}

export function ensurePackages() {
  // npm writes its own copy of the lockfile last, so an interrupted install leaves none.
  const installed = packagesIn('node_modules/.package-lock.json');
  const complete = Object.entries(packagesIn('package-lock.json')).every(
    ([place, { version, optional }]) => !place || optional || installed[place]?.version === version,
  );
  if (complete) return;
  say('installing packages.');
  run('npm', ['ci', '--include=dev', '--loglevel=error']);
}
