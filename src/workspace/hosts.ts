import type { PythonHost } from './python/host.ts';

/** What a workspace needs from its environment, which is either a browser's worker or Node. */
export interface Hosts {
  loadRipgrep(): Promise<WebAssembly.Module>;
  /** The bundled web: each page's HTML, by its address. */
  loadWeb(): Promise<Record<string, string>>;
  python: PythonHost;
}
