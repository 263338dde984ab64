import type { CommandExit } from '../protocol.ts';
import { onAbort, type AbortSignal } from './abort.ts';
import { EventEmitter } from './emitter.ts';
import { abortError, currentStack, invalidValue, nodeError, requireString } from './errors.ts';
import { call, startTask } from './host.ts';
import { resolve } from './path.ts';
import { children, process } from './process.ts';
import { ChildInput, ChildOutput } from './streams.ts';
import { clearTimeout, setTimeout } from './timers.ts';

const NOT_FOUND = 127;
const ENOENT = -2;

export interface SpawnOptions {
  cwd?: string;
  env?: Record<string, unknown>;
  shell?: boolean | string;
  stdio?: string | unknown[];
  detached?: boolean;
  timeout?: number;
  killSignal?: string;
  signal?: AbortSignal;
}

const quote = (word: string) => `'${String(word).replaceAll("'", `'\\''`)}'`;

/** The workspace has one shell, so a call of `bash -c` or `sh -c` is a line for that. */
function scriptOf(file: string, args: string[]): string | undefined {
  if (!/^(\/usr)?(\/bin\/)?(ba)?sh$/.test(file) || !/^-\w*c$/.test(args.at(-2) ?? ''))
    return undefined;
  // There are no start-up files to choose among, and the other options are those of `set`.
  const options = args
    .slice(0, -1)
    .map((arg) => (arg.startsWith('-') ? arg.replace(/^--.*|[lc]/g, '') : arg))
    .filter((arg) => arg.length > 1);
  return `${options.length > 0 ? `set ${options.join(' ')}; ` : ''}${args.at(-1)}`;
}

function isDirectory(path: string): boolean {
  try {
    return call('stat', path).kind === 'directory';
  } catch {
    return false;
  }
}

let nextPid = 2001;

export class ChildProcess extends EventEmitter {
  readonly pid = nextPid++;
  readonly stdin: ChildInput | null;
  readonly stdout: ChildOutput | null;
  readonly stderr: ChildOutput | null;
  exitCode: number | null = null;
  signalCode: string | null = null;
  killed = false;
  readonly #file: string;
  readonly #args: string[];
  readonly #options: SpawnOptions;
  readonly #stack = currentStack();
  readonly #cleanUps: (() => void)[] = [];
  #task?: number;
  #stoppedBy?: string;

  constructor(file: string, args: string[], options: SpawnOptions) {
    super();
    requireString('file', file);
    if (file === '') throw invalidValue('file', 'cannot be empty', file);
    for (const [index, word] of [file, ...args].map(String).entries()) {
      const name = index === 0 ? 'file' : `args[${index - 1}]`;
      if (word.includes('\0'))
        throw invalidValue(name, 'must be a string without null bytes', word);
    }
    const { shell, timeout, killSignal, signal } = options;
    this.#file = shell ? (shell === true ? '/bin/sh' : shell) : file;
    this.#args = shell ? ['-c', [file, ...args].join(' ')] : args;
    this.#options = options;
    this.stdin = this.#stdio(0) === 'pipe' ? new ChildInput() : null;
    this.stdout = this.#stdio(1) === 'pipe' ? new ChildOutput() : null;
    this.stderr = this.#stdio(2) === 'pipe' ? new ChildOutput() : null;
    for (const pid of options.detached ? [this.pid, -this.pid] : [this.pid]) {
      children.set(pid, (name) => this.#stop(name));
      this.#cleanUps.push(() => children.delete(pid));
    }

    if (timeout) {
      const timer = setTimeout(() => this.kill(killSignal), timeout);
      this.#cleanUps.push(() => clearTimeout(timer));
    }
    // The command starts at the next turn, by when the program has added listeners and input.
    startTask('turn', [], () => {
      this.#start();
      const stopListening = onAbort(signal, (reason) => {
        if (this.kill(killSignal)) this.emit('error', abortError(reason, this.#stack));
      });
      this.#cleanUps.push(stopListening);
    });
  }

  kill(signal?: string | number): boolean {
    return children.has(this.pid) && (this.killed = process.kill(this.pid, signal));
  }

  unref(): void {}

  #stdio(index: number): unknown {
    const { stdio = 'pipe' } = this.#options;
    return typeof stdio === 'string' ? stdio : (stdio[index] ?? 'pipe');
  }

  #stop(signal: string): void {
    this.#stoppedBy ??= signal;
    if (this.#task) call('cancelTask', this.#task);
  }

  #start(): void {
    const cwd = resolve(this.#options.cwd ?? '.');
    if (!isDirectory(cwd)) return this.#failToSpawn();
    const variables = Object.entries(this.#options.env ?? process.env).filter(
      ([, value]) => value !== undefined,
    );
    const env = Object.fromEntries(variables.map(([name, value]) => [name, String(value)]));
    const script = scriptOf(this.#file, this.#args);
    const line = script ?? [this.#file, ...this.#args].map(quote).join(' ');

    this.#task = startTask(
      'command',
      [{ line, cwd, env, stdin: this.stdin?.take() ?? '' }],
      (outcome) => {
        if ('error' in outcome) throw nodeError(outcome.error.message, { stack: this.#stack });
        const { exitCode, stderr } = outcome.value;
        const isMissing =
          script === undefined &&
          exitCode === NOT_FOUND &&
          stderr.startsWith(`bash: ${this.#file}: `);
        if (isMissing) this.#failToSpawn();
        else this.#exit(outcome.value);
      },
    );
    if (this.#stoppedBy) this.#stop(this.#stoppedBy);
    this.emit('spawn');
  }

  #failToSpawn(): void {
    this.#release();
    this.exitCode = ENOENT;
    const syscall = `spawn ${this.#file}`;
    const fields = {
      errno: ENOENT,
      code: 'ENOENT',
      syscall,
      path: this.#file,
      spawnargs: this.#args,
    };
    this.emit('error', nodeError(`${syscall} ENOENT`, { ...fields, stack: this.#stack }));
    this.stdout?.finish('');
    this.stderr?.finish('');
    this.emit('close', ENOENT, null);
  }

  #exit({ stdout, stderr, exitCode }: CommandExit): void {
    if (stdout && this.#stdio(1) === 'inherit') process.stdout.write(stdout);
    if (stderr && this.#stdio(2) === 'inherit') process.stderr.write(stderr);
    // A listener that kills the child for printing too much is still in time, as it is in Node.
    this.stdout?.finish(stdout);
    this.stderr?.finish(stderr);
    this.#release();
    this.signalCode = this.#stoppedBy ?? null;
    this.exitCode = this.#stoppedBy ? null : exitCode;
    this.emit('exit', this.exitCode, this.signalCode);
    this.emit('close', this.exitCode, this.signalCode);
  }

  #release(): void {
    for (const cleanUp of this.#cleanUps) cleanUp();
  }
}
