import { z } from 'zod';
import type { ShellExit } from '../../workspace/shell/run.ts';
import type { ToolResult } from '../result.ts';
import { defineTool, type ToolContext } from '../tool.ts';
import { commandOutput } from './support/command-output.ts';
import { isBenignExit, noteFilesShown } from './support/command-meaning.ts';

const DEFAULT_TIMEOUT = 120_000;
const LONGEST_TIMEOUT = 600_000;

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
    timeout: z
      .number()
      .positive()
      .optional()
      .describe(
        `Milliseconds to wait before it moves to the background: ${DEFAULT_TIMEOUT} unless set, at most ${LONGEST_TIMEOUT}`,
      ),
    run_in_background: z.boolean().optional().describe('Return at once. You are told when it ends'),
  }),
  access: ({ command }) => ({ kind: 'command', command }),

  async run({ command, timeout = DEFAULT_TIMEOUT, run_in_background }, context) {
    const { workspace, state, signal } = context;
    const { clock, files, jobs, root } = workspace;
    if (files.stat(state.cwd)?.kind !== 'directory') state.cwd = root;

    const job = jobs.start({ line: command, cwd: state.cwd });
    const patience = run_in_background ? 0 : Math.min(timeout, LONGEST_TIMEOUT);
    signal.addEventListener('abort', job.stop);
    const ended = await clock.waitFor(job.done, patience);
    signal.removeEventListener('abort', job.stop);
    signal.throwIfAborted();
    if (ended && !run_in_background) return finish(command, await job.done, context);

    const id = jobs.moveToBackground(job);
    const why = run_in_background
      ? 'Started'
      : `Still running after ${patience / 1000} s, so it continues`;
    return {
      output: '',
      header: `${why} in the background as ${id}. You will be told when it ends.`,
      summary: `in the background as ${id}`,
    };
  },
});

async function finish(command: string, exit: ShellExit, context: ToolContext): Promise<ToolResult> {
  const { workspace, state } = context;
  const result = commandOutput(exit, workspace.files);
  if (exit.exitCode === 0) await noteFilesShown(command, context);

  const strayed = !context.isInWorkingDirectory(exit.cwd);
  state.cwd = strayed ? workspace.root : exit.cwd;
  if (strayed) {
    const reset = `[The shell left the project, so its directory was reset to ${workspace.root}]`;
    result.footer = [result.footer, reset].filter(Boolean).join('\n');
  }

  const { exitCode } = exit;
  if (exitCode === 0 || (await isBenignExit(command, exitCode))) return result;
  return { ...result, exitCode, header: `Exit code ${exitCode}`, summary: `exit ${exitCode}` };
}
