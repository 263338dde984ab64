import { unzipSync } from 'fflate';
import { dirname, join } from 'pathe';
import type { loadPyodide as load, PyodideAPI } from 'pyodide';
import type { PythonRequest } from '../host.ts';
import { MAX_OUTPUT_BYTES } from '../limits.ts';
import { Disk } from './disk.ts';

/** Where sitecustomize.py looks for the bytecode of an earlier start, and leaves any new bytecode. */
const BYTECODE = '/lib/bytecode';
const SIGINT = 2;

export interface Libraries {
  /** The archive that node-assets.ts makes. */
  packages: Uint8Array;
  /** The `newBytecode` of an earlier start. With it, Python starts much sooner. */
  bytecode?: Uint8Array;
}

export interface Interpreter {
  /** Set if this start had to compile. It is taken before any user code can run and alter it. */
  newBytecode?: Uint8Array;
  run(request: PythonRequest, deadline: number): unknown;
}

/** One request's output, and whether it has gone past a limit. */
class LimitedOutput {
  readonly printed = { stdout: '', stderr: '' };
  limit: 'time' | 'output' | undefined;
  readonly #decoders = { stdout: new TextDecoder(), stderr: new TextDecoder() };
  readonly #end: number;
  #bytes = 0;

  constructor(deadline: number) {
    this.#end = performance.now() + deadline;
  }

  write(stream: 'stdout' | 'stderr', bytes: Uint8Array): number {
    // A little extra room is allowed after the limit, so that the traceback can be printed.
    const room = MAX_OUTPUT_BYTES * (this.limit ? 1.1 : 1) - this.#bytes;
    const kept = bytes.subarray(0, Math.max(0, room));
    this.printed[stream] += this.#decoders[stream].decode(kept, { stream: true });
    this.#bytes += kept.length;
    return bytes.length;
  }

  /** Returns true only once, the first time that it finds a limit exceeded. */
  shouldInterrupt(): boolean {
    if (this.limit) return false;
    if (this.#bytes >= MAX_OUTPUT_BYTES) this.limit = 'output';
    else if (performance.now() > this.#end) this.limit = 'time';
    return this.limit !== undefined;
  }
}

function install(FS: PyodideAPI['FS'], sitePackages: string, { packages, bytecode }: Libraries) {
  for (const [name, bytes] of Object.entries(unzipSync(packages))) {
    if (name.endsWith('/')) continue;
    const path = join(sitePackages, name);
    FS.mkdirTree(dirname(path));
    FS.writeFile(path, bytes);
  }
  if (bytecode) FS.writeFile(BYTECODE, bytecode);
}

function finishStartUp({ FS, pyimport }: PyodideAPI): Uint8Array | undefined {
  if (!pyimport('sitecustomize').finish()) return undefined;
  const bytecode = FS.readFile(BYTECODE);
  FS.unlink(BYTECODE);
  return bytecode;
}

/** Boots Pyodide on the current thread. */
export async function bootInterpreter(
  loadPyodide: typeof load,
  libraries: Libraries,
  options: Parameters<typeof load>[0],
): Promise<Interpreter> {
  const pyodide = await loadPyodide({
    ...options,
    jsglobals: {},
    _sysExecutable: 'python',
    fsInit: async (FS, { sitePackages }) => install(FS, sitePackages, libraries),
  });
  const sandbox: { handle(task: string): string; preload(): void } = pyodide.pyimport('_sandbox');
  const disk = new Disk(pyodide.FS);

  let output = new LimitedOutput(Infinity);
  pyodide.setStdin({ stdin: () => null });
  pyodide.setStdout({ write: (bytes: Uint8Array) => output.write('stdout', bytes) });
  pyodide.setStderr({ write: (bytes: Uint8Array) => output.write('stderr', bytes) });
  // A command's input is in `sys.stdin` alone, so this file would always be empty, with no sign of
  // why. Without it, opening it fails, as it does for a hook in Claude Code on Linux.
  pyodide.FS.unlink('/dev/stdin');
  // Pyodide checks element 0 of this buffer for a signal. Using a getter avoids shared memory,
  // which browsers allow only on specially configured hosts.
  const poll = { get: () => (output.shouldInterrupt() ? SIGINT : 0), set: () => undefined };
  pyodide.setInterruptBuffer(Object.create(null, { 0: poll }));

  // Loading pytest and FastAPI can take longer than a command's whole time limit on a slow
  // computer. So it happens here, before any command has started.
  sandbox.preload();

  return {
    newBytecode: finishStartUp(pyodide),
    run({ task, files }, deadline) {
      const before = disk.syncTo(files);
      output = new LimitedOutput(deadline);
      const outcome: unknown = JSON.parse(sandbox.handle(JSON.stringify(task)));
      return {
        outcome,
        ...output.printed,
        limit: output.limit,
        changes: disk.changesSince(before),
      };
    },
  };
}
