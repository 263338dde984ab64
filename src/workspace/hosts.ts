import type { PythonHost } from './python/host.ts';

/** What a workspace needs from where it runs: a worker in the browser, or Node. */
export interface Hosts {
  loadRipgrep(): Promise<WebAssembly.Module>;
  /** The bundled web: each page's HTML, by its address. */
  loadWeb(): Promise<Record<string, string>>;
  python: PythonHost;
}
