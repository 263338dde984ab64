// What passes between a Node program and whatever runs it. These are plain values, so the same
// program can be run by the sandbox's stand-in for Node, or by the real one.

export interface HttpRequest {
  url: string;
  method: string;
  /** The names are in lower case. */
  headers: Record<string, string>;
  body: string;
}

export interface HttpResponse {
  status: number;
  headers: Record<string, string>;
  body: string;
}

export type OutputStream = 'stdout' | 'stderr';

/** A program, and its links to the world outside the workspace. */
export interface NodeProcess {
  /** One ES module in TypeScript, which runs as `agent.ts`. */
  source: string;
  /** What follows the file's name on the command line. */
  args: string[];
  env: Record<string, string>;
  /** If this rejects, the program's `fetch` fails, with the same message in its error's `cause`. */
  fetch(request: HttpRequest, signal: AbortSignal): Promise<HttpResponse>;
  /** Gets the answer to a question, which is already on `stdout`. Null ends the input for good. */
  readLine(): Promise<string | null>;
  write(stream: OutputStream, text: string): void;
  /** Ends the program, as Ctrl+C would. */
  signal: AbortSignal;
}

/** Why a program ended, if it did not choose to. */
export interface ProgramError {
  /**
   * `syntax`: it never started. `uncaught`: it threw an error. `unavailable`: it used a part of
   * Node that the sandbox lacks. `limit`: the sandbox stopped it. `hang`: in a terminal, it would
   * never end. `interrupted`: its `signal` aborted.
   */
  kind: 'syntax' | 'uncaught' | 'unavailable' | 'limit' | 'hang' | 'interrupted';
  message: string;
  /** The line of the program's own source, counted from 1. */
  line?: number;
}

export interface NodeExit {
  exitCode: number;
  error?: ProgramError;
}
