import { ChildProcess, type SpawnOptions } from './child-process.ts';
import { currentStack, nodeError, requireString } from './errors.ts';

const DEFAULT_MAX_BUFFER = 1024 * 1024;
const MAX_BYTES_PER_CHARACTER = 3;

interface ExecOptions extends SpawnOptions {
  maxBuffer?: number;
  encoding?: BufferEncoding | 'buffer' | null;
}

type Callback = (error: Error | null, stdout: string | Buffer, stderr: string | Buffer) => void;

/** Each of the arguments, the options and the callback may be left out. */
function readArguments(rest: unknown[]) {
  return {
    args: rest.find(Array.isArray) ?? [],
    options: (rest.find((item) => item && typeof item === 'object' && !Array.isArray(item)) ??
      {}) as ExecOptions,
    callback: rest.find((item) => typeof item === 'function') as Callback | undefined,
  };
}

/** Gathers what a child prints, and calls back once when it has ended or failed. */
function collect(
  child: ChildProcess,
  cmd: string,
  options: ExecOptions,
  callback?: Callback,
): void {
  const { maxBuffer = DEFAULT_MAX_BUFFER, encoding = 'utf8' } = options;
  const stack = currentStack();
  const printed = { stdout: '', stderr: '' };
  let overflow: Error | undefined;
  let hasCalledBack = false;

  for (const stream of ['stdout', 'stderr'] as const) {
    child[stream]?.setEncoding('utf8').on('data', (text: string) => {
      printed[stream] = text;
      if (
        text.length * MAX_BYTES_PER_CHARACTER <= maxBuffer ||
        Buffer.byteLength(text) <= maxBuffer
      )
        return;
      printed[stream] = text.slice(0, maxBuffer);
      const fields = { code: 'ERR_CHILD_PROCESS_STDIO_MAXBUFFER', stack };
      overflow ??= nodeError(`${stream} maxBuffer length exceeded`, fields, RangeError);
      child.kill(options.killSignal);
    });
  }

  function callBack(error: Error | null): void {
    if (hasCalledBack) return;
    hasCalledBack = true;
    const encode = (text: string) => (encoding && encoding !== 'buffer' ? text : Buffer.from(text));
    callback?.(
      error && Object.assign(error, { cmd }),
      encode(printed.stdout),
      encode(printed.stderr),
    );
  }

  child.on('error', callBack);
  child.on('close', (code: number | null, signal: string | null) => {
    if (overflow || code === 0) return callBack(overflow ?? null);
    const fields = { code, killed: child.killed, signal, stack };
    callBack(nodeError(`Command failed: ${cmd}\n${printed.stderr}`, fields));
  });
}

export function spawn(file: string, ...rest: unknown[]): ChildProcess {
  const { args, options } = readArguments(rest);
  return new ChildProcess(file, args, options);
}

export function execFile(file: string, ...rest: unknown[]): ChildProcess {
  const { args, options, callback } = readArguments(rest);
  const child = new ChildProcess(file, args, { ...options, stdio: 'pipe' });
  collect(child, [file, ...args].join(' '), options, callback);
  return child;
}

export function exec(command: string, ...rest: unknown[]): ChildProcess {
  requireString('command', command);
  const { options, callback } = readArguments(rest);
  return execFile(command, { ...options, shell: options.shell || true }, callback);
}

// Once promisified, these two give both outputs, and their promise has the child on it.
for (const run of [exec, execFile]) {
  Reflect.set(
    run,
    Symbol.for('nodejs.util.promisify.custom'),
    (file: string, ...rest: unknown[]) => {
      const { promise, resolve, reject } = Promise.withResolvers();
      const callback: Callback = (error, stdout, stderr) =>
        error ? reject(Object.assign(error, { stdout, stderr })) : resolve({ stdout, stderr });
      return Object.assign(promise, { child: run(file, ...rest, callback) });
    },
  );
}
