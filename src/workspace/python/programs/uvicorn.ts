import { resolve } from 'pathe';
import { allOperands } from '../../../shell-syntax/arguments.ts';
import type { Exit } from '../../exit.ts';
import type { Invocation } from '../../program.ts';
import type { HttpRequest, ProcessOptions, Task } from '../host.ts';
import { portsOf, type Listener } from '../ports.ts';
import { processOptions } from '../project.ts';
import { runTask, type TaskResult } from '../run-task.ts';
import { parseOptions, ProgramError } from './options.ts';

const OPTIONS = { host: '--host=', port: '--port=', appDir: '--app-dir=', reload: '--reload' };
const FIRST_CLIENT_PORT = 50_000;

interface ServerOptions {
  app: string;
  address: string;
  reload: boolean;
  process: ProcessOptions;
}

/** A real ASGI app, held in the interpreter, with curl's requests in place of a socket. */
class Server implements Listener {
  readonly #invocation: Invocation;
  readonly #options: ServerOptions;
  /** Identifies this server among those of all the workspaces that share the interpreter. */
  readonly #key = crypto.getRandomValues(new Uint32Array(2)).join('-');
  readonly #ended = new AbortController();
  readonly #exit: Exit = { stdout: '', stderr: '', exitCode: 0 };
  #queue: Promise<unknown> = Promise.resolve();
  #clientPort = FIRST_CLIENT_PORT;
  #loadedSources = '';
  #up = false;

  constructor(invocation: Invocation, settings: ServerOptions) {
    this.#invocation = invocation;
    this.#options = settings;
  }

  async serve(): Promise<Exit> {
    const { sleep, signal } = this.#invocation;
    await this.#enqueue(() => this.#start());
    await sleep(Infinity, AbortSignal.any([signal, this.#ended.signal]));
    return this.#exit;
  }

  shutDown(): Promise<void> {
    return this.#enqueue(() => this.#stop());
  }

  answer(request: Omit<HttpRequest, 'clientPort'>, signal: AbortSignal) {
    return this.#enqueue(async () => {
      if (this.#options.reload && this.#sources() !== this.#loadedSources) {
        this.#log({ stdout: '', stderr: 'WARNING:  Detected changes. Reloading...\n' });
        await this.#stop();
        await this.#start();
      }
      if (!this.#up) return 'refused';
      const numbered = { ...request, clientPort: this.#clientPort++ };
      const task = { kind: 'request', server: this.#key, request: numbered } as const;
      const { response, exitCode } = await this.#runTask(task, signal);
      if (exitCode !== undefined) this.end({ stdout: '', stderr: '', exitCode });
      return response ?? 'dropped';
    });
  }

  end(exit: Exit): void {
    this.#log(exit);
    this.#up = false;
    this.#exit.exitCode = exit.exitCode;
    this.#ended.abort();
  }

  async #start(): Promise<void> {
    const { app, address, process, reload } = this.#options;
    const task = { kind: 'serve', server: this.#key, app, process } as const;
    const { exitCode } = await this.#runTask(task, this.#invocation.signal);
    const first = this.#loadedSources === '';
    this.#loadedSources = this.#sources();
    this.#up = exitCode === undefined;
    if (this.#up && first) {
      const stderr = `INFO:     Uvicorn running on ${address} (Press CTRL+C to quit)\n`;
      this.#log({ stdout: '', stderr });
    }
    // With --reload, uvicorn keeps running after a failed import, and tries again when a file
    // changes.
    const waitsForReload = reload && (exitCode === 1 || exitCode === 3);
    if (exitCode !== undefined && !waitsForReload) this.end({ stdout: '', stderr: '', exitCode });
  }

  async #stop(): Promise<void> {
    if (this.#up) await this.#runTask({ kind: 'shutdown', server: this.#key });
    this.#up = false;
  }

  async #runTask(task: Task, signal?: AbortSignal): Promise<TaskResult> {
    const result = await runTask(this.#invocation.workspace, task, signal);
    this.#log(result);
    return result;
  }

  /**
   * Returns a fingerprint that changes whenever a Python file under the server's directory does.
   */
  #sources(): string {
    const { cwd, workspace } = this.#invocation;
    const paths = workspace.files.stat(cwd) ? [...workspace.files.walk(cwd)] : [];
    const sources = paths.filter((path) => path.endsWith('.py'));
    return JSON.stringify(sources.map((path) => [path, workspace.files.lstat(path)?.mtime]));
  }

  #log({ stdout, stderr }: Pick<Exit, 'stdout' | 'stderr'>): void {
    this.#exit.stdout += stdout;
    this.#exit.stderr += stderr;
    this.#invocation.streamOutput({ stdout, stderr });
  }

  #enqueue<T>(work: () => Promise<T>): Promise<T> {
    const result = this.#queue.then(work);
    this.#queue = result.catch(() => undefined);
    return result;
  }
}

export async function uvicorn(invocation: Invocation): Promise<Exit> {
  const options = parseOptions('uvicorn', invocation.args, OPTIONS);
  const [app, extra] = allOperands(options);
  if (!app || extra) throw new ProgramError('Usage: uvicorn [OPTIONS] module:app');
  const host = options.value('host') ?? '127.0.0.1';
  const port = Number(options.value('port') ?? 8000);
  if (!Number.isInteger(port) || port < 1 || port > 65_535) {
    throw new ProgramError("Error: Invalid value for '--port': give a number from 1 to 65535.");
  }

  const ports = portsOf(invocation.workspace);
  if (ports.has(port)) {
    const binding = `error while attempting to bind on address ('${host}', ${port})`;
    throw new ProgramError(`ERROR:    [Errno 98] ${binding}: address already in use`, 1);
  }
  const process = processOptions(invocation);
  process.paths.before.unshift(resolve(invocation.cwd, options.value('appDir') ?? '.'));
  const address = `http://${host}:${port}`;
  const server = new Server(invocation, { app, address, process, reload: options.has('reload') });

  ports.set(port, server);
  try {
    return await server.serve();
  } finally {
    ports.delete(port);
    await server.shutDown();
  }
}
