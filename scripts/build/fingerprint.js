import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';

/** Everything that the built site depends on. The last is there once Python's packages are. */
const INPUTS = [
  'astro.config.mjs',
  'content',
  'package-lock.json',
  'package.json',
  'public',
  'scripts',
  'src',
  'tsconfig.json',
  '.cache/wheels/requirements.txt',
];

/** The environment variables that change what is built. */
const VARIABLES = ['BASE_PATH', 'SITE_URL'];

function* filesAt(root, name) {
  const path = join(root, name);
  if (!existsSync(path)) return;
  if (!statSync(path).isDirectory()) yield name;
  else for (const child of readdirSync(path).sort()) yield* filesAt(root, `${name}/${child}`);
}

/**
 * A hash of the build's inputs. It goes by names and contents rather than by dates, because
 * switching branches and back changes every date and nothing else.
 */
export function fingerprintOfInputs(root, environment = {}) {
  const hash = createHash('sha256');
  for (const name of VARIABLES) hash.update(`${environment[name] ?? ''}\0`);
  for (const name of INPUTS.flatMap((input) => [...filesAt(root, input)])) {
    const bytes = readFileSync(join(root, name));
    hash.update(`\0${name}\0${bytes.length}\0`).update(bytes);
  }
  return hash.digest('hex');
}
