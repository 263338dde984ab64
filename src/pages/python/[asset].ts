import { readFileSync } from 'node:fs';
import type { APIRoute } from 'astro';
import { zipSync } from 'fflate';
import { join } from 'pathe';
import { rolldown } from 'rolldown';
import {
  hasWheels,
  packagesArchive,
  PROJECT,
  PYODIDE,
} from '../../workspace/python/node-assets.ts';

const PYODIDE_FILES = [
  'pyodide.mjs',
  'pyodide.asm.mjs',
  'pyodide.asm.wasm',
  'pyodide-lock.json',
  'python_stdlib.zip',
];

/** One compressed download, so that it is small on a host that compresses nothing. */
function runtime() {
  const files = PYODIDE_FILES.map((name) => [name, readFileSync(join(PYODIDE, name))]);
  const all = { ...Object.fromEntries(files), 'packages.zip': packagesArchive() };
  return zipSync(all, { mtime: new Date(2000, 0) }) as Uint8Array<ArrayBuffer>;
}

/** The frame cannot follow an import, so its worker is one file, in development too. */
async function thread() {
  const bundle = await rolldown({
    input: join(PROJECT, 'src/ui/python/thread.ts'),
    platform: 'browser',
  });
  return (await bundle.generate({ minify: true })).output[0].code;
}

export const getStaticPaths = () =>
  hasWheels() ? ['runtime.zip', 'thread.js'].map((asset) => ({ params: { asset } })) : [];

export const GET: APIRoute = async ({ params }) =>
  new Response(params.asset === 'thread.js' ? await thread() : runtime());
