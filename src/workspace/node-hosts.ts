import { brotliDecompressSync } from 'node:zlib';
import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import type { Hosts } from './hosts.ts';

/** The package keeps its WebAssembly in a module that it does not export. */
export async function ripgrepBytes(): Promise<Uint8Array<ArrayBuffer>> {
  const entry = pathToFileURL(createRequire(import.meta.url).resolve('ripgrep'));
  const packed: { getCompressedBytes(): Uint8Array } = await import(
    /* @vite-ignore */ new URL('_rg.wasm.mjs', entry).href
  );
  return new Uint8Array(brotliDecompressSync(packed.getCompressedBytes()));
}

let ripgrep: Promise<WebAssembly.Module> | undefined;

export const nodeHosts: Hosts = {
  loadRipgrep: () => (ripgrep ??= ripgrepBytes().then((bytes) => WebAssembly.compile(bytes))),
};
