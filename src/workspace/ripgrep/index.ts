import { Buffer } from 'buffer';
import type { Exit } from '../exit.ts';
import type { Invocation, Program } from '../program.ts';
import { FileView } from '../wasi/file-view.ts';
import { WasiProcess } from '../wasi/process.ts';
import { InputPipe, OutputPipe } from '../wasi/streams.ts';
import { rewriteArguments } from './arguments.ts';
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

class OutputFull extends Error {}

/** Collects one of rg's output streams, up to the limit. */
function collector() {
  const chunks: Uint8Array[] = [];
  let room = MAX_OUTPUT_MEGABYTES * 2 ** 20;
  const pipe = new OutputPipe((bytes) => {
    chunks.push(bytes.subarray(0, room));
    room -= bytes.length;
    if (room < 0) throw new OutputFull();
  });
  return { pipe, chunks };
}

export const rg: Program = async (invocation) => {
  const { stopped, ...exit } = await ripgrep(invocation);
  return exit;
};

/** Runs the real ripgrep, built for WASI, over the workspace's files. */
export async function ripgrep({ args, cwd, workspace, stdin = '' }: Search): Promise<SearchExit> {
  const directory = new WorkingDirectory(cwd);
  const [stdout, stderr] = [collector(), collector()];
  const process = new WasiProcess({
    argv: ['rg', ...rewriteArguments(args, directory, stdin !== '')],
    streams: [new InputPipe(() => Buffer.from(stdin)), stdout.pipe, stderr.pipe],
    view: new FileView(workspace.files, { links: directory.links }),
    now: workspace.clock.now(),
  });
  const text = ({ chunks }: typeof stdout) => directory.restore(Buffer.concat(chunks).toString());

  try {
    const exitCode = await process.run(await workspace.hosts.loadRipgrep());
    return { stdout: text(stdout), stderr: text(stderr), exitCode, stopped: false };
  } catch (error) {
    if (!(error instanceof OutputFull)) throw error;
    const printed = text(stdout);
    const wholeLines = printed.slice(0, printed.lastIndexOf('\n') + 1);
    return { stdout: wholeLines, stderr: STOPPED, exitCode: ERROR_EXIT, stopped: true };
  }
}
