// Claude Code shows a command line's output and errors as one text, in the order that they were
// printed. just-bash returns the two apart, and only when the line ends. So each command in the line
// is redirected to a device, which this class stands behind.
import { nodesOf, type ShellScript } from '../../shell-syntax/syntax-tree.ts';
import { literalText } from '../../shell-syntax/words.ts';
import type { Job } from '../jobs.ts';
import { MAX_OUTPUT_MEGABYTES, type Printer } from '../utilities/printer.ts';
import { redirectEach, redirectsIn } from './rewrites/output.ts';

export const TERMINAL = '/dev/tty';

const REDIRECTS = {
  atEnd: redirectsIn(`>>${TERMINAL} 2>>${TERMINAL}`),
  beforePipe: redirectsIn(`2>>${TERMINAL}`),
};

export class MergedOutput {
  readonly name = 'merged-output';
  text = '';
  readonly #job: Job;
  #hasSeenLine = false;
  /** What the last utility printed: with its two streams apart, and as it really printed them. */
  #last?: { apart: string; inOrder: string };

  constructor(job: Job) {
    this.#job = job;
  }

  /** Only the line itself is changed. What `bash -c` or `xargs` runs for it must stay capturable. */
  transform({ ast }: { ast: ShellScript }) {
    // `exec > log` redirects all later commands, and a redirect of ours on each would undo that.
    const hasExec = [...nodesOf(ast, 'SimpleCommand')].some(
      ({ name }) => name && literalText(name) === 'exec',
    );
    if (!this.#hasSeenLine && !hasExec) redirectEach(ast.statements, REDIRECTS);
    this.#hasSeenLine = true;
    return { ast };
  }

  write(text: string): void {
    if (this.text.length + text.length > MAX_OUTPUT_MEGABYTES * 2 ** 20)
      throw new Error('output limit exceeded');
    this.text += text;
    if (this.#last && this.text.endsWith(this.#last.apart)) {
      this.text = this.text.slice(0, -this.#last.apart.length) + this.#last.inOrder;
      this.#last = undefined;
    }
    this.#job.outputSoFar = this.text;
  }

  /** Keeps the order within one command, such as `cat a missing b`, if both streams arrive here. */
  expect(printer: Printer): void {
    const errors = printer.bytes('stderr').toString();
    this.#last = errors
      ? { apart: printer.bytes('stdout').toString() + errors, inOrder: printer.bytes().toString() }
      : undefined;
  }
}
