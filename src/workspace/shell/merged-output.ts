// Claude Code shows a command line's output and errors as one text, in the order that they were
// printed. just-bash returns the two apart, and only when the line ends. So each command in the line
// is redirected to a device, which this class stands behind.
import { nodesOf, type ShellScript } from '../../shell-syntax/syntax-tree.ts';
import { literalName } from '../../shell-syntax/words.ts';
import type { Job } from '../jobs.ts';
import { MAX_OUTPUT_BYTES, type Printer } from '../utilities/printer.ts';
import { redirectEach, redirectsIn } from './rewrites/output.ts';

export const TERMINAL = '/dev/tty';

const REDIRECTS = {
  forLastCommand: redirectsIn(`>>${TERMINAL} 2>>${TERMINAL}`),
  beforePipe: redirectsIn(`2>>${TERMINAL}`),
};

export class MergedOutput {
  readonly name = 'merged-output';
  text = '';
  readonly #job: Job;
  #hasSeenLine = false;
  /** The last utility's text: as all its output and then all its errors, and in the true order. */
  #last?: { apart: string; inOrder: string };

  constructor(job: Job) {
    this.#job = job;
  }

  /** Only the outermost line is changed, since a pipe may take what `bash -c` or `xargs` prints. */
  transform({ ast }: { ast: ShellScript }) {
    // `exec > log` redirects all later commands, and a redirect of ours on each would undo that.
    const hasExec = [...nodesOf(ast, 'SimpleCommand')].some(
      (command) => literalName(command) === 'exec',
    );
    if (!this.#hasSeenLine && !hasExec) redirectEach(ast.statements, REDIRECTS);
    this.#hasSeenLine = true;
    return { ast };
  }

  write(text: string): void {
    if (this.text.length + text.length > MAX_OUTPUT_BYTES) throw new Error('output limit exceeded');
    this.text += text;
    if (this.#last && this.text.endsWith(this.#last.apart)) {
      this.text = this.text.slice(0, -this.#last.apart.length) + this.#last.inOrder;
      this.#last = undefined;
    }
    this.#job.outputSoFar = this.text;
  }

  /**
   * For a command such as `cat a missing b`, just-bash writes the output and then the errors. When
   * that text arrives, `write` replaces it with the two in the order that they were printed.
   */
  rememberOrder(printer: Printer): void {
    const errors = printer.bytes('stderr').toString();
    this.#last = errors
      ? { apart: printer.bytes('stdout').toString() + errors, inOrder: printer.bytes().toString() }
      : undefined;
  }
}
