import { readdirSync, readFileSync } from 'node:fs';
import { brotliDecompressSync } from 'node:zlib';
import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import { join } from 'pathe';
import type { Hosts, TypeStripper } from './hosts.ts';
import { PROJECT } from './python/node-assets.ts';
import { nodePythonHost } from './python/node-host.ts';
import { coreutilBytes } from './utilities/coreutils/node-package.ts';

/** The package keeps its WebAssembly in a module that it does not export. */
export async function ripgrepBytes(): Promise<Uint8Array<ArrayBuffer>> {
  const entry = pathToFileURL(createRequire(import.meta.url).resolve('ripgrep'));
  const packed: { getCompressedBytes(): Uint8Array } = await import(
    /* @vite-ignore */ new URL('_rg.wasm.mjs', entry).href
  );
  return new Uint8Array(brotliDecompressSync(packed.getCompressedBytes()));
}

/**
 * Reads the bundled pages. For example, content/web/example.com/a.html is https://example.com/a.
 */
function readWeb(): Record<string, string> {
  const folder = join(PROJECT, 'content/web');
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) =>
    join(name),
  );
  const pages = names
    .filter((name) => name.endsWith('.html'))
    .sort()
    .map((name) => [
      `https://${name.replace(/(index)?\.html$/, '')}`,
      readFileSync(join(folder, name), 'utf8'),
    ]);
  return Object.fromEntries(pages);
}

/** The entry that the package names for Node is not in it, so this loads the browser's. */
async function loadTypeStripper(): Promise<TypeStripper> {
  const folder = join(PROJECT, 'node_modules/@swc/wasm-typescript-esm');
  const swc: typeof import('@swc/wasm-typescript-esm') = await import(
    /* @vite-ignore */ pathToFileURL(join(folder, 'wasm.js')).href
  );
  await swc.default({ module_or_path: readFileSync(join(folder, 'wasm_bg.wasm')) });
  return swc.transformSync;
}

function readNodeGuest(): Record<string, string> {
  const folder = join(PROJECT, 'src/workspace/node/guest');
  return Object.fromEntries(
    readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]),
  );
}

const packaged = (file: string) => readFileSync(createRequire(import.meta.url).resolve(file));

const modules = new Map<string, Promise<WebAssembly.Module>>();

function compileOnce(name: string, read: () => BufferSource | Promise<BufferSource>) {
  const module = modules.get(name) ?? Promise.resolve(read()).then(WebAssembly.compile);
  modules.set(name, module);
  return module;
}

export const nodeHosts: Hosts = {
  loadRipgrep: () => compileOnce('rg', ripgrepBytes),
  loadCoreutil: (name) => compileOnce(name, () => coreutilBytes(name)),
  loadJq: () => compileOnce('jq', () => packaged('jq-wasm/jq.wasm')),
  loadQuickJS: () =>
    compileOnce('quickjs', () => packaged('@jitl/quickjs-wasmfile-release-sync/wasm')),
  loadWeb: async () => readWeb(),
  loadTypeStripper,
  loadNodeGuest: async () => readNodeGuest(),
  python: nodePythonHost(),
};
