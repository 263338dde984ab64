import { WASI } from '@bjorn3/browser_wasi_shim';
import { Buffer } from 'buffer';
import type { Exit } from '../exit.ts';
import type { Invocation, Program } from '../program.ts';
import { rewriteArguments } from './arguments.ts';
import { Root } from './filesystem.ts';
import { inputOf, OutputCollector, OutputFull } from './streams.ts';
import { WorkingDirectory } from './working-directory.ts';

export type Search = Pick<Invocation, 'args' | 'cwd' | 'workspace'> & { stdin?: string };

export interface SearchExit extends Exit {
  /** Set if rg printed too much and was stopped. `stdout` then holds the complete lines so far. */
  stopped: boolean;
}

const MAX_OUTPUT_MEGABYTES = 4;
const ERROR_EXIT = 2;
const STOPPED =
  `rg: the sandbox stopped this search after ${MAX_OUTPUT_MEGABYTES} MB of output. ` +
  `Narrow the pattern or the path.\n`;

export const rg: Program = async (invocation) => {
  const { stopped, ...exit } = await ripgrep(invocation);
  return exit;
};

/** Runs the real ripgrep, built for WASI, over the workspace's files. */
export async function ripgrep({ args, cwd, workspace, stdin = '' }: Search): Promise<SearchExit> {
  const directory = new WorkingDirectory(cwd);
  const stdout = new OutputCollector(MAX_OUTPUT_MEGABYTES * 2 ** 20);
  const stderr = new OutputCollector(MAX_OUTPUT_MEGABYTES * 2 ** 20);
  const system = new WASI(
    ['rg', ...rewriteArguments(args, directory, stdin !== '')],
    [],
    [inputOf(stdin), stdout, stderr, new Root(workspace.files, directory.links)],
    { debug: false },
  );
  const start = await instantiate(await workspace.hosts.loadRipgrep(), system);
  const text = (output: OutputCollector) => directory.restore(output.text());

  try {
    const exitCode = start();
    return { stdout: text(stdout), stderr: text(stderr), exitCode, stopped: false };
  } catch (error) {
    if (!(error instanceof OutputFull)) throw error;
    const printed = text(stdout);
    const wholeLines = printed.slice(0, printed.lastIndexOf('\n') + 1);
    return { stdout: wholeLines, stderr: STOPPED, exitCode: ERROR_EXIT, stopped: true };
  }
}

/** Returns the function that runs the program to its exit code. */
async function instantiate(module: WebAssembly.Module, system: WASI): Promise<() => number> {
  const { exports } = await WebAssembly.instantiate(module, {
    wasi_snapshot_preview1: {
      ...system.wasiImport,
      // The WASI shim counts characters here, not bytes, so a pattern such as "é" would overrun its
      // buffer.
      args_sizes_get(countAt: number, sizeAt: number) {
        const memory = new DataView(system.inst.exports.memory.buffer);
        memory.setUint32(countAt, system.args.length, true);
        memory.setUint32(sizeAt, Buffer.byteLength(`${system.args.join('\0')}\0`), true);
        return 0;
      },
    },
  });
  return () => system.start({ exports } as Parameters<WASI['start']>[0]);
}
