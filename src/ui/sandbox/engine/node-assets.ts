// What the stand-in for Node needs in a browser. It is loaded when a program first runs.
import initialize, { transformSync } from '@swc/wasm-typescript-esm';
import { basename } from 'pathe';
// The package does not export its WebAssembly, so it is reached by its path.
import stripperUrl from '../../../../node_modules/@swc/wasm-typescript-esm/wasm_bg.wasm?url';
import type { TypeStripper } from '../../../workspace/hosts.ts';

const GUEST_FILES = import.meta.glob<string>('../../../workspace/node/guest/*.ts', {
  query: '?raw',
  import: 'default',
  eager: true,
});

export const NODE_GUEST = Object.fromEntries(
  Object.entries(GUEST_FILES).map(([path, text]) => [basename(path), text]),
);

export async function loadTypeStripper(
  download: (url: string) => Promise<WebAssembly.Module>,
): Promise<TypeStripper> {
  await initialize({ module_or_path: await download(stripperUrl) });
  return transformSync;
}
