import type { OutputStream } from '../process.ts';
import { EventEmitter } from './emitter.ts';
import { invalidType, nodeError } from './errors.ts';
import { call, startTask } from './host.ts';
import { withStubs } from './unavailable.ts';

/** How to signal each running child, by its pid, and a detached one's group, by minus its pid. */
export const children = new Map<number, (signal: string) => void>();

/** Things that would keep the real Node running, with what to tell the programmer about each. */
export const openHandles = new Set<{ reason: string; stack: string }>();

function outputStream(stream: OutputStream) {
  return Object.assign(new EventEmitter(), {
    write(chunk: unknown, ...rest: unknown[]): boolean {
      if (typeof chunk !== 'string' && !(chunk instanceof Uint8Array)) {
        const expected = 'of type string or an instance of Buffer, TypedArray, or DataView';
        throw invalidType('chunk', expected, chunk);
      }
      const text =
        typeof chunk === 'string' ? chunk : call('decode', 'utf8', new Uint8Array(chunk).buffer);
      call('write', stream, text);
      const done = rest.at(-1);
      if (typeof done === 'function') startTask('turn', [], () => done());
      return true;
    },
  });
}

const doNothing = () => undefined;
let directory = '/';
let isExiting = false;

export const process = Object.assign(new EventEmitter(), {
  argv: [] as string[],
  env: {} as Record<string, string>,
  pid: 1000,
  platform: 'linux',
  version: 'v24.0.0',
  versions: { node: '24.0.0' },
  exitCode: undefined as number | string | undefined,
  stdout: outputStream('stdout'),
  stderr: outputStream('stderr'),
  stdin: withStubs(
    { pause: doNothing, unref: doNothing, destroy: doNothing, setEncoding: doNothing },
    'To read what the user types, node:readline/promises',
    ['createInterface'],
    ['on', 'once', 'read', 'resume', 'pipe', 'setRawMode'],
  ),
  cwd: () => directory,

  exit(code?: number | string): void {
    process.exitCode = code ?? process.exitCode;
    if (!isExiting) {
      isExiting = true;
      process.emit('exit', Number(process.exitCode ?? 0));
    }
    call('exit', Number(process.exitCode ?? 0));
  },

  nextTick(callback: (...args: unknown[]) => void, ...args: unknown[]): void {
    queueMicrotask(() => callback(...args));
  },

  kill(pid: number, signal: string | 0 = 'SIGTERM'): boolean {
    if (typeof pid !== 'number') throw invalidType('pid', 'of type number', pid);
    const send = children.get(pid);
    if (!send) throw nodeError('kill ESRCH', { errno: -3, code: 'ESRCH', syscall: 'kill' });
    if (signal !== 0) send(signal);
    return true;
  },
});

export function startProcess(): void {
  const { argv, env, cwd } = call('describeProcess');
  Object.assign(process, { argv, env });
  directory = cwd;
}

withStubs(process, 'process', Object.keys(process), [
  'chdir',
  'getBuiltinModule',
  'hrtime',
  'loadEnvFile',
  'memoryUsage',
  'uptime',
]);
