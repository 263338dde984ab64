import { defineCommand, type Command, type ResolvedCommandContext } from 'just-bash/browser';
import { allOperands, readArguments, type ArgumentSyntax } from '../../shell-syntax/arguments.ts';
import { parseShell } from '../../shell-syntax/parse.ts';
import { printShell } from '../../shell-syntax/print.ts';
import { nodesOf, type ShellScript, type Statement } from '../../shell-syntax/syntax-tree.ts';
import { literalText } from '../../shell-syntax/words.ts';
import { concatenate, exitWith, NOT_FOUND, type Exit, type Output } from '../exit.ts';
import type { Job, Jobs, ShellProcess } from '../jobs.ts';
import { NOT_MODELLED, notModelled } from '../utilities/errors.ts';

/** Jobs can start jobs, so without a limit one line could go on for ever. */
const MAX_JOBS_FROM_A_LINE = 64;
const LAST_PID = '__last_pid';
const ENDING_SIGNAL = /^([1239]|15|(SIG)?(HUP|INT|QUIT|KILL|TERM))$/i;
const KILL_SYNTAX: ArgumentSyntax = {
  valueKind: (flag) => (flag === '-s' ? 'required' : 'none'),
  wholeWords: true,
};

/** just-bash runs `command &` in the foreground. This rewrites the line so that it starts a job. */
export class Background {
  readonly name = 'background';
  readonly #jobs: Jobs;
  readonly #shell: ShellProcess;
  readonly #budget: { jobs: number };
  readonly #lines: string[] = [];
  readonly #started: Job[] = [];
  /** Jobs whose output has not been passed on yet. */
  readonly #unreported = new Set<Job>();

  constructor(jobs: Jobs, shell: ShellProcess, budget = { jobs: MAX_JOBS_FROM_A_LINE }) {
    this.#jobs = jobs;
    this.#shell = shell;
    this.#budget = budget;
  }

  transform({ ast }: { ast: ShellScript }) {
    const isFunction = ({ pipelines }: Statement) =>
      pipelines[0]?.commands[0]?.type === 'FunctionDef';
    // A job is a new shell, so it is given every function that the line defines.
    const functions = structuredClone([...nodesOf(ast, 'Statement')].filter(isFunction));

    for (const statement of nodesOf(ast, 'Statement')) {
      if (!statement.background) continue;
      const count = this.#lines.push(
        printShell([...functions, { ...statement, background: false }]),
      );
      Object.assign(statement, parseShell(`__start_job ${count - 1}`).statements[0]);
    }
    // just-bash's own `$!` and `wait` know nothing of these jobs, so both are replaced.
    for (const expansion of nodesOf(ast, 'ParameterExpansion')) {
      if (expansion.parameter === '!') expansion.parameter = LAST_PID;
    }
    for (const { name } of nodesOf(ast, 'SimpleCommand')) {
      if (name && literalText(name) === 'wait') name.parts = [{ type: 'Literal', value: '__wait' }];
    }
    return { ast };
  }

  commands(): Command[] {
    return [
      defineCommand('__start_job', ([index], context) => this.#start(Number(index), context)),
      defineCommand('__wait', (args, { signal }) => this.#wait(args, signal)),
      defineCommand('kill', (args, { signal }) => this.#kill(args, signal)),
    ];
  }

  /**
   * Call this when the line ends. Unfinished jobs move to the background, or stop if the line was
   * stopped.
   */
  release(): Output {
    const outputs = [...this.#unreported].map((job): Output => {
      if (job.exit) return job.exit;
      if (this.#shell.signal.aborted) {
        job.stop();
        return { stdout: job.outputSoFar, stderr: '' };
      }
      const id = this.#jobs.moveToBackground(job);
      const notice = `[Running in the background as ${id}, pid ${job.pid}: ${job.command}]\n`;
      return { stdout: '', stderr: job.outputSoFar + notice };
    });
    return concatenate(outputs);
  }

  async #start(index: number, context: ResolvedCommandContext): Promise<Exit> {
    if (this.#budget.jobs-- <= 0) {
      return exitWith(
        1,
        `bash: the sandbox starts at most ${MAX_JOBS_FROM_A_LINE} jobs from a line\n`,
      );
    }
    const job = this.#jobs.start({
      line: this.#lines[index] ?? '',
      cwd: context.cwd,
      env: context.exportedEnv,
      variables: Object.fromEntries(context.env),
      budget: this.#budget,
    });
    this.#started.push(job);
    this.#unreported.add(job);
    await context.assignShellVariable?.(LAST_PID, String(job.pid));
    // The job runs until it sleeps, so that the two shells interleave the same way every time.
    await this.#shell.sleep(0, context.signal);
    return { ...this.#takeOutput([job]), exitCode: 0 };
  }

  async #wait(args: string[], signal?: AbortSignal): Promise<Exit> {
    const option = args.find((arg) => arg.startsWith('-'));
    if (option) return exitWith(2, `bash: wait: the option '${option}' ${NOT_MODELLED}\n`);
    const jobs = args.length > 0 ? args.map((arg) => this.#find(arg)) : this.#started;
    if (!jobs.every((job) => job !== undefined))
      return exitWith(NOT_FOUND, 'bash: wait: no such job\n');
    await this.#untilEnded(jobs, signal);
    const exitCode = args.length > 0 ? (jobs.at(-1)?.exit?.exitCode ?? 1) : 0;
    return { ...this.#takeOutput(jobs), exitCode };
  }

  /** Signal 0 only checks that the job is there. */
  async #kill(args: string[], signal?: AbortSignal): Promise<Exit> {
    const parsed = readArguments(args, KILL_SYNTAX);
    const [option] = parsed.options;
    const name = option ? (option.value ?? option.flag.slice(1)) : 'TERM';
    if (name !== '0' && !ENDING_SIGNAL.test(name)) throw notModelled(`the signal '${name}'`);
    const targets = allOperands(parsed);
    if (targets.length === 0) return exitWith(2, 'kill: usage: kill [-signal] pid | %job ...\n');
    for (const target of targets) {
      const job = this.#find(target);
      if (!job || job.exit) return exitWith(1, `bash: kill: (${target}) - No such process\n`);
      if (name === '0') continue;
      job.stop();
      await this.#untilEnded([job], signal);
    }
    return exitWith(0);
  }

  #find(target: string): Job | undefined {
    if (target === '%%' || target === '%+') return this.#started.at(-1);
    if (target.startsWith('%')) return this.#started[Number(target.slice(1)) - 1];
    return [...this.#started, ...this.#jobs.running].find(({ pid }) => String(pid) === target);
  }

  /** Waits by sleeping, because the virtual clock advances only when all work is asleep. */
  async #untilEnded(jobs: Job[], signal = this.#shell.signal): Promise<void> {
    const ended = new AbortController();
    void Promise.allSettled(jobs.map(({ done }) => done)).then(() => ended.abort());
    await this.#shell.sleep(Infinity, AbortSignal.any([ended.signal, signal]));
  }

  #takeOutput(jobs: Job[]): Output {
    return concatenate(
      jobs.flatMap((job) => (job.exit && this.#unreported.delete(job) ? job.exit : [])),
    );
  }
}
