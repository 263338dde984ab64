import { resolve } from 'pathe';
import { nodesOf, type ShellScript, type SimpleCommand } from '../../shell-syntax/syntax-tree.ts';
import { literalTarget, literalText } from '../../shell-syntax/words.ts';
import type { Exit, Output } from '../exit.ts';
import type { Files } from '../files.ts';
import type { Job } from '../jobs.ts';
import type { Invocation } from '../program.ts';
import { DISCARD } from './filesystem.ts';
import { TERMINAL } from './merged-output.ts';

/**
 * Finds the files that a command redirects its output to. A computed name is treated as /dev/null.
 */
function redirectsOf(command: SimpleCommand | undefined): Partial<Output> {
  const to: Partial<Output> = {};
  for (const redirect of command?.redirections ?? []) {
    const { fd, operator } = redirect;
    const name = literalTarget(redirect) || DISCARD;
    const stream = fd === 2 ? 'stderr' : 'stdout';
    if (operator === '>' || operator === '>>') to[stream] = name;
    if (operator === '&>' || operator === '&>>') to.stdout = to.stderr = name;
    if (operator === '>&') to[stream] = to[name === '2' ? 'stderr' : 'stdout'];
  }
  return to;
}

/**
 * just-bash passes on a command's output only when the command ends, and a server never ends. So a
 * program can stream output, which goes at once to its job or to its redirect's file.
 */
export class StreamedOutput {
  readonly name = 'streamed-output';
  readonly #files: Files;
  readonly #job: Job;
  readonly #commands: SimpleCommand[] = [];
  readonly #recordings: Output[] = [];

  constructor(files: Files, job: Job) {
    this.#files = files;
    this.#job = job;
  }

  transform({ ast }: { ast: ShellScript }) {
    this.#commands.push(...nodesOf(ast, 'SimpleCommand'));
    return { ast };
  }

  /** Returns an object that collects whatever is streamed from now on. */
  record(): Output {
    const recording = { stdout: '', stderr: '' };
    this.#recordings.push(recording);
    return recording;
  }

  async during(
    { name, args, cwd }: { name: string; args: string[]; cwd: string },
    signal: AbortSignal,
    run: (streamOutput: Invocation['streamOutput']) => Promise<Exit>,
  ): Promise<Exit> {
    const originals = new Map<string, Uint8Array>();
    const exit = await run((output) => {
      const redirects = redirectsOf(this.#find([name, ...args]));
      for (const stream of ['stderr', 'stdout'] as const) {
        for (const recording of this.#recordings) recording[stream] += output[stream];
        const target = redirects[stream];
        if (target === undefined || target === TERMINAL) this.#job.outputSoFar += output[stream];
        else this.#append(resolve(cwd, target), output[stream], originals);
      }
    });
    // The shell will now write the whole output itself, so these writes are undone. A shell that
    // was stopped writes nothing, so then they are kept.
    if (!signal.aborted) for (const [path, bytes] of originals) this.#files.write(path, bytes);
    return exit;
  }

  /** Guesses which command of the line is running, by the words that they have in common. */
  #find(words: string[]): SimpleCommand | undefined {
    const score = ({ name, args }: SimpleCommand) =>
      [name, ...args].filter((word) => word && words.includes(literalText(word) ?? '')).length;
    return this.#commands.filter(score).sort((a, b) => score(b) - score(a))[0];
  }

  #append(path: string, text: string, originals: Map<string, Uint8Array>): void {
    if (this.#files.stat(path)?.kind !== 'file') return;
    if (!originals.has(path)) originals.set(path, this.#files.read(path));
    this.#files.write(path, text, { append: true });
  }
}
