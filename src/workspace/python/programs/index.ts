import type { Exit } from '../../exit.ts';
import type { Invocation, Program } from '../../program.ts';
import { processOptions } from '../project.ts';
import { runTask } from '../run-task.ts';
import { curl } from './curl.ts';
import { notModelled, ProgramError } from './options.ts';
import { uvicorn } from './uvicorn.ts';

const PACKAGES = 'pytest, FastAPI, Pydantic, httpx and Ruff are already installed.';
/** The sandbox has no packages to resolve or sync, so these options have no effect. */
const IGNORED_UV_OPTIONS = [
  '--',
  '-q',
  '--quiet',
  '--frozen',
  '--locked',
  '--no-sync',
  '--offline',
];

async function interpret(program: string, invocation: Invocation): Promise<Exit> {
  const { args, stdin, signal, workspace } = invocation;
  const process = processOptions(invocation);
  const task = { kind: 'command', argv: [program, ...args] as string[], stdin, process } as const;
  const { stdout, stderr, exitCode = 1 } = await runTask(workspace, task, signal);
  return { stdout, stderr, exitCode };
}

const python: Program = (invocation) => {
  const [flag, module = '', ...args] = invocation.args;
  const isSimulated = flag === '-m' && ['pip', 'ruff', 'uvicorn'].includes(module);
  return isSimulated
    ? runProgram(module, { ...invocation, args })
    : interpret('python', invocation);
};

const uv: Program = (invocation) => {
  const [subcommand = '', ...rest] = invocation.args;
  if (subcommand !== 'run') {
    throw notModelled('uv', `\`${`uv ${subcommand}`.trim()}\``, `Only \`uv run\` is. ${PACKAGES}`);
  }
  const start = rest.findIndex((arg) => !IGNORED_UV_OPTIONS.includes(arg));
  const [name, ...args] = start < 0 ? [] : rest.slice(start);
  if (!name) throw new ProgramError('uv: give a command to run, such as `uv run pytest`.');
  if (name === '-m' || name.endsWith('.py'))
    return python({ ...invocation, args: [name, ...args] });
  return runProgram(name, { ...invocation, args });
};

const PROGRAMS = new Map<string, Program>([
  ['python', python],
  ['python3', python],
  ['pytest', (invocation) => interpret('pytest', invocation)],
  ['ruff', async (invocation) => (await import('./ruff.ts')).ruff(invocation)],
  ['uvicorn', uvicorn],
  ['curl', curl],
  ['uv', uv],
  ['pip', () => Promise.reject(notModelled('pip', 'managing packages', PACKAGES))],
]);

export async function runProgram(name: string, invocation: Invocation): Promise<Exit> {
  try {
    const program = PROGRAMS.get(name);
    if (program) return await program(invocation);
    throw notModelled(
      'uv',
      `\`uv run ${name}\``,
      'It runs python, pytest, ruff, uvicorn and curl.',
    );
  } catch (error) {
    if (!(error instanceof ProgramError)) throw error;
    return { stdout: '', stderr: `${error.message}\n`, exitCode: error.exitCode };
  }
}
