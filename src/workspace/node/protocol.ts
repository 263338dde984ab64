// What the guest, which is the code inside QuickJS, can ask of the host. Arguments and results cross
// as JSON or as bytes, so the guest never holds one of the host's objects.
import type { Stat } from '../files.ts';
import type { HttpRequest, HttpResponse, OutputStream } from './process.ts';

export interface Command {
  line: string;
  cwd: string;
  env: Record<string, string>;
  stdin: string;
}

export interface CommandExit {
  stdout: string;
  stderr: string;
  exitCode: number;
}

export type UrlParts = Pick<
  URL,
  | 'href'
  | 'origin'
  | 'protocol'
  | 'username'
  | 'password'
  | 'host'
  | 'hostname'
  | 'port'
  | 'pathname'
  | 'search'
  | 'hash'
>;

/** All paths are absolute. */
export interface FileCalls {
  readBytes(path: string): ArrayBuffer;
  readText(path: string, encoding: string): string;
  writeFile(path: string, append: boolean, content: ArrayBuffer): void;
  chmod(path: string, mode: number): void;
  /** Returns the first directory that it made. */
  mkdir(path: string, recursive: boolean): string | undefined;
  readdir(path: string, recursive: boolean): { path: string; kind: Stat['kind'] }[];
  stat(path: string): Stat;
  lstat(path: string): Stat;
  realpath(path: string): string;
  readlink(path: string): string;
  remove(path: string, recursive: boolean): void;
  rename(from: string, to: string): void;
}

export interface DecoderOptions {
  fatal?: boolean;
  ignoreBOM?: boolean;
}

export interface TextCalls {
  encode(text: string, encoding: string): ArrayBuffer;
  decode(encoding: string, bytes: ArrayBuffer): string;
  /** Decodes as a TextDecoder does. Returns null for bytes that a `fatal` one refuses. */
  decodeStandard(label: string, options: DecoderOptions, bytes: ArrayBuffer): string | null;
  parseUrl(url: string, base: string | null): UrlParts | null;
  changeUrl(url: string, part: keyof UrlParts, value: string): UrlParts;
}

/** Work that ends later. Its outcome is delivered to the guest as an event. */
export interface Tasks {
  /** Ends at the next turn of the event loop. */
  turn(): undefined;
  timer(ms: number): undefined;
  fetch(request: HttpRequest): HttpResponse;
  readLine(): string | null;
  command(command: Command): CommandExit;
}

/** Calls that return at once. */
export interface Calls extends FileCalls, TextCalls {
  describeProcess(): { argv: string[]; env: Record<string, string>; cwd: string };
  now(): number;
  random(): number;
  write(stream: OutputStream, text: string): void;
  startTask(name: keyof Tasks, args: unknown[]): number;
  /** Tells a task to stop. A command still reports its exit, and the others report nothing. */
  cancelTask(id: number): void;
  /** Sets whether the program stays alive to wait for a task. */
  refTask(id: number, referenced: boolean): void;
  exit(exitCode: number): void;
  /** Each of these three ends the program. The stack says at which line. */
  uncaught(message: string, stack: string): void;
  hang(message: string, stack: string): void;
  unavailable(name: string, owner: string, available: string[], stack: string): void;
  /** Ends the program, which is waiting at a top-level `await` with nothing left to wake it. */
  unsettled(reason: string, stack: string): void;
}

export type Outcome<Value> = { value: Value } | { error: { message: string; code?: string } };

/**
 * The host's one function, which the guest takes from its global object as it loads. It returns an
 * outcome as JSON, or bytes. If it is given `bytes`, they are the call's last argument.
 */
export type Bridge = (name: keyof Calls, args: string, bytes?: ArrayBuffer) => string | ArrayBuffer;
