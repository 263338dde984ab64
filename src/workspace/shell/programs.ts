import type { Program } from '../program.ts';

/** What the workspace adds to just-bash's own commands. Each loads on first use. */
export const PROGRAMS: Record<string, Program> = {
  git: async (invocation) => (await import('../git/index.ts')).git(invocation),
  rg: async (invocation) => (await import('../ripgrep/index.ts')).rg(invocation),
};
