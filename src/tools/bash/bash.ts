import { z } from 'zod';
import { withFooter, type ToolResult } from '../../agent/result.ts';
import { defineTool, type ToolContext } from '../../agent/tool.ts';
import type { ShellExit } from '../../workspace/jobs.ts';
import { resolvePath } from '../../workspace/paths.ts';
import { bashHookFormat } from '../hook-formats/bash.ts';
import { commandOutput, failureOutput } from '../shared/command-output.ts';
import { booleanField, numberField } from '../shared/fields.ts';
import { markAsRead } from '../shared/read-tracking.ts';
import { isBenignExit } from './benign-exit.ts';
import { filesShown } from './files-shown.ts';

const DEFAULT_TIMEOUT = 120_000;
const MAX_TIMEOUT = 600_000;

export const bash = defineTool({
  name: 'Bash',
  description:
    'Runs a command line in a new shell and returns what it printed. The working directory ' +
    'carries over to the next call; variables and functions do not. Prefer Read, Edit, Write, ' +
    'Glob and Grep for what they do, when you have them.',
  category: 'shell',
  readOnly: false,
  input: z.strictObject({
    command: z.string().describe('The command line'),
    description: z.string().optional().describe('What it does, in a few words'),
    timeout: numberField(z.number())
      .optional()
      .describe(
        `Milliseconds to wait before it moves to the background: ${DEFAULT_TIMEOUT} unless set, at most ${MAX_TIMEOUT}`,
      ),
    run_in_background: booleanField()
      .optional()
      .describe('Return at once. You are told when it ends'),
  }),
  shorthand: (command) => ({ command }),
  access: ({ command }) => ({ kind: 'command', command }),
  hookFormat: bashHookFormat,

  async run({ command, timeout = 0, run_in_background }, context) {
    const { workspace, state, signal } = context;
    const { clock, files, jobs, root } = workspace;
    if (files.stat(state.cwd)?.kind !== 'directory') state.cwd = root;

    const job = jobs.start({ line: command, cwd: state.cwd, env: context.env, mergeOutput: true });
    const limit = timeout > 0 ? Math.min(timeout, MAX_TIMEOUT) : DEFAULT_TIMEOUT;
    const waitMs = run_in_background ? 0 : limit;
    signal.addEventListener('abort', job.stop);
    const ended = await clock.waitFor(job.done, waitMs);
    signal.removeEventListener('abort', job.stop);
    signal.throwIfAborted();
    if (ended && !run_in_background) return finish(command, await job.done, context);

    const id = jobs.moveToBackground(job);
    const why = run_in_background
      ? 'Started'
      : `Still running after ${waitMs / 1000} s, so it continues`;
    return {
      output: '',
      header: `${why} in the background as ${id}. You will be told when it ends.`,
      summary: `in the background as ${id}`,
    };
  },
});

async function finish(command: string, exit: ShellExit, context: ToolContext): Promise<ToolResult> {
  const { workspace, state } = context;
  // A command that fails does not change the directory, and the files it showed do not count as
  // read.
  if (exit.exitCode !== 0) {
    const benign = await isBenignExit(command, exit.exitCode);
    return benign ? commandOutput(exit, workspace.files) : failureOutput(exit);
  }

  for (const name of await filesShown(command)) {
    const path = resolvePath(state.cwd, name);
    if (workspace.files.stat(path)?.kind === 'file') markAsRead(path, 'shell', context);
  }

  const leftProject = !context.isInWorkingDirectory(exit.cwd);
  state.cwd = leftProject ? workspace.root : exit.cwd;
  const reset = `[The shell left the project, so its directory was reset to ${workspace.root}]`;
  return withFooter(commandOutput(exit, workspace.files), leftProject ? reset : undefined);
}
