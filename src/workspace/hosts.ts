import type { PythonHost } from './python/host.ts';

/** The `transformSync` of swc, which Node also uses to blank out types. */
export type TypeStripper = (
  source: string,
  options: { mode: 'strip-only'; module: true; deprecatedTsModuleAsError: true },
) => { code: string };

/** A host's error has these words if a download fails. The shell then lets no redirect hide it. */
export const NOT_DOWNLOADED = 'could not be downloaded';

/** What a workspace needs from its environment, which is either a browser's worker or Node. */
export interface Hosts {
  loadRipgrep(): Promise<WebAssembly.Module>;
  /** One of the programs that `COREUTILS` names. */
  loadCoreutil(name: string): Promise<WebAssembly.Module>;
  loadJq(): Promise<WebAssembly.Module>;
  loadQuickJS(): Promise<WebAssembly.Module>;
  /** The bundled web: each page's HTML, by its address. */
  loadWeb(): Promise<Record<string, string>>;
  loadTypeStripper(): Promise<TypeStripper>;
  /** The text of each file in `node/guest/`, by its name. */
  loadNodeGuest(): Promise<Record<string, string>>;
  python: PythonHost;
}
