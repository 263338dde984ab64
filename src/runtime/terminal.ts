import type { EventBody } from '../agent/events.ts';
import type { Job } from '../workspace/jobs.ts';
import type { Workspace } from '../workspace/workspace.ts';

const TIMEOUT_MS = 60_000;
const MAX_OUTPUT_CHARACTERS = 30_000;

/** The learner's own shell. It works on the agent's files, but no rule or hook applies to it. */
export class Terminal {
  /** The command that is running now, if there is one. */
  job?: Job;
  readonly #workspace: Workspace;
  #cwd: string;

  constructor(workspace: Workspace) {
    this.#workspace = workspace;
    this.#cwd = workspace.root;
  }

  /** Runs a command line, and returns the event that describes it. */
  async run(line: string): Promise<EventBody> {
    const { jobs, clock, files, root } = this.#workspace;
    const job = jobs.start({
      line,
      cwd: files.stat(this.#cwd) ? this.#cwd : root,
      mergeOutput: true,
    });
    this.job = job;
    if (!(await clock.waitFor(job.done, TIMEOUT_MS))) job.stop();
    const { stdout, stderr, exitCode, cwd } = await job.done;
    this.job = undefined;
    this.#cwd = cwd;
    const output = (stdout + stderr).trimEnd().slice(-MAX_OUTPUT_CHARACTERS);
    return { type: 'terminal', line, output, exitCode };
  }
}
