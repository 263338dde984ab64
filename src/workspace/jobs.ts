// Every command line runs as a job. Most are waited for, but a job can also continue in the
// background, where the model can check on it or stop it by its id.
import type { Clock, Sleep } from './clock.ts';
import type { Exit } from './exit.ts';

const FIRST_PID = 1001;

export interface ShellCommand {
  line: string;
  cwd: string;
  env?: Record<string, string>;
  /** Variables that the shell has, but that it does not pass on unless they are also in `env`. */
  variables?: Record<string, string>;
  stdin?: string;
  /** A hook's input is a socket, which can be read, but not opened by the name /dev/stdin. */
  stdinIsSocket?: boolean;
  /** Puts errors among the output, in the order of printing, as a terminal shows them. */
  mergeOutput?: boolean;
  /**
   * How many more jobs `&` may start. The count is shared by a line and all the jobs that it
   * starts.
   */
  budget?: { jobs: number };
}

export interface ShellExit extends Exit {
  /** The shell's working directory when it ended. */
  cwd: string;
}

/** What a running shell gets from its job: a way to sleep, and a signal that stops it. */
export interface ShellProcess {
  job: Job;
  sleep: Sleep;
  signal: AbortSignal;
}

type Shell = (command: ShellCommand, process: ShellProcess) => Promise<ShellExit>;

/** A command line that has been started. */
export interface Job {
  readonly command: string;
  /** The process id, which `$!` expands to and `kill` accepts. */
  readonly pid: number;
  readonly done: Promise<ShellExit>;
  /** What has been printed so far by a server, or by a line whose output is merged. */
  outputSoFar: string;
  /** This is set once the job has ended. */
  exit?: ShellExit;
  stop(): void;
}

export class Jobs {
  readonly #clock: Clock;
  readonly #shell: Shell;
  readonly #running = new Set<Job>();
  readonly #background = new Map<string, Job>();
  readonly #reported = new Set<Job>();
  #nextPid = FIRST_PID;

  constructor(clock: Clock, shell: Shell) {
    this.#clock = clock;
    this.#shell = shell;
  }

  /** Starts a command, which runs until it first sleeps. Use `clock.waitFor` to let it continue. */
  start(command: ShellCommand): Job {
    return this.#spawn(command.line, (process) => this.#shell(command, process));
  }

  /** Starts background work that is not a command line, such as a subagent. Returns its id. */
  startTask(
    label: string,
    cwd: string,
    work: (sleep: Sleep, signal: AbortSignal) => Promise<Exit>,
  ): string {
    return this.moveToBackground(
      this.#spawn(label, async ({ sleep, signal }) => ({ ...(await work(sleep, signal)), cwd })),
    );
  }

  #spawn(command: string, work: (process: ShellProcess) => Promise<ShellExit>): Job {
    const controller = new AbortController();
    const done = this.#clock.spawn(async (sleep) => {
      try {
        // `work` needs the job object, which does not exist until this function has paused once.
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
    if (!(await this.#clock.waitFor(job.done, timeout))) job.stop();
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

  /** Returns the background jobs that have ended since the last call. */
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
