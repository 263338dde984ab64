import ruffUrl from '@astral-sh/ruff-wasm-web/ruff_wasm_bg.wasm?url';
import quickJSUrl from '@jitl/quickjs-wasmfile-release-sync/wasm?url';
import jqUrl from 'jq-wasm/jq.wasm?url';
import type { Model } from '../../../agent/model.ts';
import type { Platform } from '../../../runtime/platform.ts';
import { NOT_DOWNLOADED } from '../../../workspace/hosts.ts';
import type { PythonHost } from '../../../workspace/python/host.ts';
import { snapshotFromJson } from '../../../workspace/snapshot-json.ts';
import { siteUrl } from '../../url.ts';

/** Downloads each address once. After a failure, the next call tries again. */
function downloader<Value>(read: (response: Response) => Promise<Value>) {
  const known = new Map<string, Value>();
  return async (url: string): Promise<Value> => {
    const cached = known.get(url);
    if (cached) return cached;
    const response = await fetch(url).catch(() => undefined);
    if (!response?.ok)
      throw new Error(`${url} ${NOT_DOWNLOADED}. Check your connection, and try again.`);
    const value = await read(response);
    known.set(url, value);
    return value;
  };
}

const wasm = downloader(async (response) => WebAssembly.compile(await response.arrayBuffer()));
const web = downloader<Record<string, string>>((response) => response.json());
const project = downloader(async (response) => snapshotFromJson(await response.text()));

export function browserPlatform(runPython: PythonHost['run'], liveModel?: Model): Platform {
  return {
    liveModel,
    loadProject: (name) => project(siteUrl(`/workspaces/${name}.json`)),
    hosts: {
      loadRipgrep: () => wasm(siteUrl('/ripgrep.wasm')),
      loadCoreutil: (name) => wasm(siteUrl(`/coreutils/${name}.wasm`)),
      loadJq: () => wasm(jqUrl),
      loadQuickJS: () => wasm(quickJSUrl),
      loadWeb: () => web(siteUrl('/web.json')),
      loadTypeStripper: async () => (await import('./node-assets.ts')).loadTypeStripper(wasm),
      loadNodeGuest: async () => (await import('./node-assets.ts')).NODE_GUEST,
      python: { run: runPython, loadRuff: () => wasm(ruffUrl) },
    },
  };
}
