import { defineCommand, type Command, type ResolvedCommandContext } from 'just-bash/browser';
import { messageOf } from '../../../text/error-message.ts';
import { CommandError, notModelled } from '../../utilities/errors.ts';
import { Printer } from '../../utilities/printer.ts';
import type { Utility } from '../../utilities/utility.ts';
import type { Workspace } from '../../workspace.ts';
import type { MergedOutput } from '../merged-output.ts';
import { stdinOf } from './context.ts';

/** What the utilities of one command line share. */
export interface ShellContext {
  workspace: Workspace;
  merged: MergedOutput;
  hasDevStdin: boolean;
}

export function utilityCommand(
  name: string,
  utility: Utility,
  { workspace, merged, hasDevStdin }: ShellContext,
): Command {
  return defineCommand(name, async (args, context) => {
    const printer = new Printer();
    let exitCode: number;
    try {
      exitCode = await utility({
        name,
        args,
        cwd: context.cwd,
        env: new Map(Object.entries(context.exportedEnv ?? {})),
        stdin: () => stdinOf(context),
        devices: await readDevices(args, context, hasDevStdin),
        printer,
        workspace,
      });
    } catch (error) {
      printer.warn(`${name}: ${messageOf(error)}`);
      exitCode = error instanceof CommandError ? error.exitCode : 2;
    }
    merged.rememberOrder(printer);
    const stdout = printer.bytes('stdout').toString('latin1');
    return { stdout, stdoutKind: 'bytes', stderr: printer.bytes('stderr').toString(), exitCode };
  });
}

/** `<(sort a)` becomes a name such as /dev/fd/63, which exists only inside just-bash. */
async function readDevices(args: string[], context: ResolvedCommandContext, hasDevStdin: boolean) {
  const devices = new Map<string, Uint8Array>([['/dev/null', new Uint8Array()]]);
  for (const arg of args) {
    if (/^\/dev\/(zero|u?random)$/.test(arg)) throw notModelled(arg);
    const [path] = /\/dev\/(stdin|fd\/\d+)$/.exec(arg) ?? [];
    if (path === '/dev/stdin' && hasDevStdin) devices.set(path, stdinOf(context));
    else if (path && (await context.fs.exists(path)))
      devices.set(path, await context.fs.readFileBuffer(path));
  }
  return devices;
}
