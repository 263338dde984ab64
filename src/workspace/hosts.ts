/** What a workspace needs from where it runs: a worker in the browser, or Node. */
export interface Hosts {
  loadRipgrep(): Promise<WebAssembly.Module>;
}
