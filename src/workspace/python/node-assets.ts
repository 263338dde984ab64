import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { unzipSync, zipSync } from 'fflate';
import { dirname, join } from 'pathe';

const { resolve } = createRequire(import.meta.url);

export const PYODIDE = dirname(resolve('pyodide/package.json'));
export const RUFF = resolve('@astral-sh/ruff-wasm-web/ruff_wasm_bg.wasm');
/**
 * The repository's root. It is found from Pyodide's place in node_modules, because the build moves
 * this file into a bundle.
 */
export const PROJECT = join(PYODIDE, '../..');

const SOURCE = join(PROJECT, 'src/workspace/python');
const WHEELS = join(PROJECT, '.cache/wheels');
export const BYTECODE = join(PROJECT, '.cache/python-bytecode');
export const THREAD = join(SOURCE, 'interpreter/node-thread.ts');

/**
 * A fixed date keeps the archive's hash the same in every build, so browsers can keep it cached.
 */
export const FIXED_DATE = new Date(2000, 0);

/**
 * Whether all the wheels are downloaded. Set-up marks that by copying the requirements beside them.
 */
export function hasWheels(): boolean {
  const receipt = join(WHEELS, 'requirements.txt');
  const wanted = readFileSync(join(SOURCE, 'requirements.txt'));
  return existsSync(receipt) && readFileSync(receipt).equals(wanted);
}

/** Packs every wheel, with its licence, and our own Python runtime into one uncompressed zip. */
export function packagesArchive(): Uint8Array {
  const read = (directory: string, extension: string) =>
    readdirSync(directory, { recursive: true, encoding: 'utf8' })
      .filter((name) => name.endsWith(extension))
      .sort()
      .map((name) => [join(name), readFileSync(join(directory, name))] as const);

  const entries = [
    ...read(WHEELS, '.whl').flatMap(([, wheel]) => Object.entries(unzipSync(wheel))),
    ...read(join(SOURCE, 'runtime'), '.py'),
  ];
  return zipSync(Object.fromEntries(entries), { level: 0, mtime: FIXED_DATE });
}
