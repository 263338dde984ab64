// ls, sort, wc and the like are the real uutils, a rewrite of GNU coreutils in Rust that is tested
// against GNU's own suite. Each is a WASI program, and loads when it is first run.
import { FileView } from '../../wasi/file-view.ts';
import { WasiProcess } from '../../wasi/process.ts';
import { InputPipe, OutputPipe } from '../../wasi/streams.ts';
import { decode } from '../bytes.ts';
import { notModelled } from '../errors.ts';
import type { Utility } from '../utility.ts';
import { importsFor } from './imports.ts';
import { mendErrors, refuseUnmodelled, separateRuns } from './quirks.ts';

/** A Rust program says this when it meets something that WASI lacks, such as threads. */
const PANIC = 'panicked at';

export const coreutil: Utility = async (call) => {
  refuseUnmodelled(call);
  let exitCode = 0;
  for (const args of separateRuns(call)) exitCode = (await run({ ...call, args })) || exitCode;
  return exitCode;
};

const run: Utility = async (call) => {
  const { name, args, cwd, env, stdin, devices, printer, workspace } = call;
  const module = await workspace.hosts.loadCoreutil(name);
  // An error is printed a few words at a time, and can be mended only once its line is whole.
  let errors = '';
  function printErrors(bytes: Uint8Array): void {
    errors += decode(bytes);
    if (errors.includes(PANIC)) throw notModelled('this use of the command');
    if (!errors.endsWith('\n')) return;
    printer.write('stderr', mendErrors(errors, call));
    errors = '';
  }

  const stdout = new OutputPipe((bytes) => printer.write('stdout', bytes));
  const stderr = new OutputPipe(printErrors);
  const streams = new Map(Object.entries({ '/dev/stdout': stdout, '/dev/stderr': stderr }));
  const process = new WasiProcess({
    argv: [name, ...args],
    // WASI has no working directory, so the program takes it from here.
    env: new Map([...env, ['PWD', cwd]]),
    streams: [new InputPipe(stdin), stdout, stderr],
    view: new FileView(workspace.files, { devices, streams }),
    // No file may seem to come from the future, or `ls -l` would show its year in place of its time.
    now: Math.max(workspace.clock.now(), workspace.files.latestMtime + 1),
  });
  return process.run(module, importsFor(module, process, cwd));
};
