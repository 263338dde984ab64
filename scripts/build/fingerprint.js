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
export function fingerprintOfInputs(root, basePath = '') {
  const hash = createHash('sha256').update(basePath);
  for (const name of INPUTS.flatMap((input) => [...filesAt(root, input)])) {
    const bytes = readFileSync(join(root, name));
    hash.update(`\0${name}\0${bytes.length}\0`).update(bytes);
  }
  return hash.digest('hex');
}
