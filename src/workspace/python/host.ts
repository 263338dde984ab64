import type { Snapshot } from '../snapshot.ts';

/** Runs Python somewhere that can be killed. It boots on first need, and workspaces may share it. */
export interface PythonHost {
  /** Set if Python is already on this machine, so that starting it never waits for a download. */
  installed?: boolean;
  /**
   * Runs requests one at a time. If Python cannot start, it rejects with a message for the learner.
   */
  run(request: PythonRequest, signal?: AbortSignal): Promise<PythonResult>;
  /**
   * Loads Ruff, which is a separate WebAssembly module. It runs no user code, so it is not
   * isolated.
   */
  loadRuff(): Promise<WebAssembly.Module>;
}

export interface PythonRequest {
  task: Task;
  /** The files that Python's disk must hold before the task runs. */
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
  /** The path and query of the request's URL. */
  target: string;
  headers: [string, string][];
  body: string;
  port: number;
  clientPort: number;
}

/** The user's code can forge a reply, so it stays unknown until `readReply` has checked it. */
export type PythonResult = { reply: unknown } | { killed: 'stop' | 'watchdog' | 'crash' };
