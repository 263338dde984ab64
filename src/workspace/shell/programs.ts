import type { Program } from '../program.ts';

const PYTHON_PROGRAMS = ['python', 'python3', 'pytest', 'ruff', 'uvicorn', 'curl', 'uv', 'pip'];

const pythonProgram =
  (name: string): Program =>
  async (invocation) =>
    (await import('../python/programs/index.ts')).runProgram(name, invocation);

/** The programs that the workspace adds to just-bash's own commands. Each loads on first use. */
export const PROGRAMS: Record<string, Program> = {
  git: async (invocation) => (await import('../git/index.ts')).git(invocation),
  rg: async (invocation) => (await import('../ripgrep/index.ts')).rg(invocation),
  ...Object.fromEntries(PYTHON_PROGRAMS.map((name) => [name, pythonProgram(name)])),
};
