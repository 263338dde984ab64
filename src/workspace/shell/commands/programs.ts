import { defineCommand, type Command } from 'just-bash/browser';
import type { Invocation, Program } from '../../program.ts';
import type { StreamedOutput } from '../streamed-output.ts';
import { stdinOf } from './context.ts';

const PYTHON_PROGRAMS = ['python', 'python3', 'pytest', 'ruff', 'uvicorn', 'curl', 'uv', 'pip'];

const pythonProgram =
  (name: string): Program =>
  async (invocation) =>
    (await import('../../python/programs/index.ts')).runProgram(name, invocation);

/** The programs that the workspace adds to the shell. Each loads on first use. */
const PROGRAMS: Record<string, Program> = {
  git: async (invocation) => (await import('../../git/index.ts')).git(invocation),
  rg: async (invocation) => (await import('../../ripgrep/index.ts')).rg(invocation),
  ...Object.fromEntries(PYTHON_PROGRAMS.map((name) => [name, pythonProgram(name)])),
};

export function programCommands(
  { workspace, sleep, signal }: Pick<Invocation, 'workspace' | 'sleep' | 'signal'>,
  streamed: StreamedOutput,
): Command[] {
  return Object.entries(PROGRAMS).map(([name, program]) =>
    defineCommand(name, (args, context) =>
      streamed.during({ name, args, cwd: context.cwd }, signal, (streamOutput) =>
        program({
          args,
          cwd: context.cwd,
          env: new Map(Object.entries(context.exportedEnv ?? {})),
          stdin: stdinOf(context).toString(),
          signal: context.signal ?? signal,
          sleep,
          streamOutput,
          workspace,
        }),
      ),
    ),
  );
}
