import type { Snapshot } from '../snapshot.ts';

/** Runs Python somewhere that can be killed. It boots on first need, and workspaces may share it. */
export interface PythonHost {
  /** Requests take turns. Rejects, with words for the learner, if Python cannot be started. */
  run(request: PythonRequest, signal?: AbortSignal): Promise<PythonResult>;
  /** Ruff is WebAssembly of its own. It runs none of the user's code, so it needs no isolation. */
  loadRuff(): Promise<WebAssembly.Module>;
}

export interface PythonRequest {
  task: Task;
  /** The interpreter's disk is made to match this first. */
  files: Snapshot;
}

export type Task =
  | { kind: 'command'; argv: string[]; stdin: string; process: ProcessOptions }
  | { kind: 'serve'; server: string; app: string; process: ProcessOptions }
  | { kind: 'request'; server: string; request: HttpRequest }
  | { kind: 'shutdown'; server: string };

export interface ProcessOptions {
  cwd: string;
  env: Record<string, string>;
  /** Where to look for modules, before and after the libraries. */
  paths: { before: string[]; after: string[] };
}

export interface HttpRequest {
  method: string;
  /** The path and query. */
  target: string;
  headers: [string, string][];
  body: string;
  port: number;
  clientPort: number;
}

/** The user's code can forge a reply, so it stays unknown until `readReply` has checked it. */
export type PythonResult = { reply: unknown } | { killed: 'stop' | 'watchdog' | 'crash' };
