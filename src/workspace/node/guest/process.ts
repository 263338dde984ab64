import type { OutputStream } from '../process.ts';
import { EventEmitter } from './emitter.ts';
import { invalidType, nodeError } from './errors.ts';
import { call, startTask } from './host.ts';
import { refuse, refuseMembers, withStubs } from './unavailable.ts';

const SIGNAL_NAMES: Record<string, string> = {
  1: 'SIGHUP',
  2: 'SIGINT',
  9: 'SIGKILL',
  15: 'SIGTERM',
};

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

/** Node can end once it has stopped reading the keyboard, even with an interface open. */
const stopReading = () => openHandles.clear();
const stdin = { pause: stopReading, unref: stopReading, destroy: stopReading, setEncoding() {} };
refuseMembers(
  stdin,
  'To read what the user types, node:readline/promises',
  ['createInterface'],
  ['on', 'once', 'read', 'resume', 'pipe', 'setRawMode', Symbol.asyncIterator],
);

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
  stdin,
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

  kill(pid: number, signal: string | number = 'SIGTERM'): boolean {
    if (typeof pid !== 'number') throw invalidType('pid', 'of type number', pid);
    if (pid === process.pid) refuse('Signalling the program itself', 'process', ['exit']);
    const send = children.get(pid);
    if (!send) throw nodeError('kill ESRCH', { errno: -3, code: 'ESRCH', syscall: 'kill' });
    if (signal !== 0) send(SIGNAL_NAMES[signal] ?? String(signal));
    return true;
  },
});

export function startProcess(): void {
  const { argv, env, cwd } = call('describeProcess');
  // Node turns whatever is assigned to a variable into text, even `undefined`.
  const set = (target: object, name: string, value: unknown) =>
    Reflect.set(target, name, String(value));
  Object.assign(process, { argv, env: new Proxy(env, { set }) });
  directory = cwd;
}

refuseMembers(process, 'process', Object.keys(process), ['arch', 'execPath', 'emitWarning']);
withStubs(process, 'process', Object.keys(process), [
  'chdir',
  'getBuiltinModule',
  'hrtime',
  'loadEnvFile',
  'memoryUsage',
  'uptime',
]);
