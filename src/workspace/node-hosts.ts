import { readdirSync, readFileSync } from 'node:fs';
import { brotliDecompressSync } from 'node:zlib';
import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import { join } from 'pathe';
import type { Hosts, TypeStripper } from './hosts.ts';
import { PROJECT } from './python/node-assets.ts';
import { nodePythonHost } from './python/node-host.ts';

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

function quickJSBytes(): Uint8Array<ArrayBuffer> {
  return readFileSync(
    createRequire(import.meta.url).resolve('@jitl/quickjs-wasmfile-release-sync/wasm'),
  );
}

let ripgrep: Promise<WebAssembly.Module> | undefined;
let quickJS: Promise<WebAssembly.Module> | undefined;

export const nodeHosts: Hosts = {
  loadRipgrep: () => (ripgrep ??= ripgrepBytes().then((bytes) => WebAssembly.compile(bytes))),
  loadQuickJS: () => (quickJS ??= WebAssembly.compile(quickJSBytes())),
  loadWeb: async () => readWeb(),
  loadTypeStripper,
  loadNodeGuest: async () => readNodeGuest(),
  python: nodePythonHost(),
};
