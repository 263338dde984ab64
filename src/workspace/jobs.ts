import type { Sleep } from './clock.ts';
import type { Exit } from './program.ts';
import type { ShellCommand, ShellExit, ShellProcess } from './shell/run.ts';
import type { Workspace } from './workspace.ts';

const FIRST_PID = 1001;

/** A command line that has been started. */
export interface Job {
  readonly command: string;
  /** What `$!` gives and `kill` takes. */
  readonly pid: number;
  readonly done: Promise<ShellExit>;
  /** What a program that keeps running, such as a server, has printed. */
  outputSoFar: string;
  /** Set once it has ended. */
  exit?: ShellExit;
  stop(): void;
}

/** Starts command lines, and remembers those that run in the background. */
export class Jobs {
  readonly #workspace: Workspace;
  readonly #running = new Set<Job>();
  readonly #background = new Map<string, Job>();
  readonly #reported = new Set<Job>();
  #nextPid = FIRST_PID;

  constructor(workspace: Workspace) {
    this.#workspace = workspace;
  }

  /** The command runs until it sleeps; `clock.waitFor(job.done, ms)` takes it further. */
  start(command: ShellCommand): Job {
    return this.#spawn(command.line, async (process) => {
      const { runShell } = await import('./shell/run.ts');
      return runShell(this.#workspace, command, process);
    });
  }

  /** Starts work that is no command line, in the background. Returns its id. */
  startTask(label: string, work: (sleep: Sleep, signal: AbortSignal) => Promise<Exit>): string {
    const cwd = this.#workspace.root;
    return this.moveToBackground(
      this.#spawn(label, async ({ sleep, signal }) => ({ ...(await work(sleep, signal)), cwd })),
    );
  }

  #spawn(command: string, work: (process: ShellProcess) => Promise<ShellExit>): Job {
    const controller = new AbortController();
    const done = this.#workspace.clock.spawn(async (sleep) => {
      try {
        // The work is handed its job, which exists once this function has yielded.
        await Promise.resolve();
        return (job.exit = await work({ job, sleep, signal: controller.signal }));
      } finally {
        this.#running.delete(job);
      }
    });
    const job: Job = {
      command,
      pid: this.#nextPid++,
      done,
      outputSoFar: '',
      stop: () => controller.abort(),
    };
    this.#running.add(job);
    return job;
  }

  /** Runs a command line to its end, stopping it if it waits longer than `timeout` ms. */
  async run(command: ShellCommand, timeout = 60_000): Promise<ShellExit> {
    const job = this.start(command);
    if (!(await this.#workspace.clock.waitFor(job.done, timeout))) job.stop();
    return job.done;
  }

  /** Returns the id by which the job can be found again. */
  moveToBackground(job: Job): string {
    const id = `job-${this.#background.size + 1}`;
    this.#background.set(id, job);
    return id;
  }

  find(id: string): Job | undefined {
    return this.#background.get(id);
  }

  get running(): Job[] {
    return [...this.#running];
  }

  /** Keeps a job out of `takeEnded`, since the model already knows how it ended. */
  markReported(job: Job): void {
    this.#reported.add(job);
  }

  /** Background jobs that have ended, each given once. */
  takeEnded(): { id: string; command: string; exit: ShellExit }[] {
    return [...this.#background].flatMap(([id, job]) => {
      if (!job.exit || this.#reported.has(job)) return [];
      this.markReported(job);
      return { id, command: job.command, exit: job.exit };
    });
  }

  stopAll(): void {
    for (const job of this.#running) job.stop();
  }
}
