// The check that a long result is cut. A learner may word the note about the cut in any way, so the
// files hold only digits, and the note is whatever words a long result has that a short one lacks.
import { callTool, ensure, type Check, type Steps } from '#workbench';

/** No result may have more characters than this. */
export const LONGEST_RESULT = 40_000;
/** A text of up to this many characters must stay whole. */
export const ALWAYS_WHOLE = 2_000;

const LINE_LENGTH = 100;
// This leaves room for what a harness may add, such as line numbers.
const SHORT = ALWAYS_WHOLE * 0.75;
const LONG = LONGEST_RESULT * 1.25;

const ROUTES = [
  { what: 'A file', name: 'read_file', input: (path: string) => ({ path }) },
  {
    what: 'A command’s output',
    name: 'bash',
    input: (path: string) => ({ command: `cat ${path}` }),
  },
  {
    what: 'A failed command’s output',
    name: 'bash',
    input: (path: string) => ({ command: `cat ${path}; exit 1` }),
  },
];

interface File {
  path: string;
  lines: string[];
}

const linesOfDigits = (length: number, first: number) =>
  Array.from({ length: length / LINE_LENGTH }, (_, index) =>
    String(first + index).padEnd(LINE_LENGTH - 1, '0'),
  );

const textOfFile = ({ lines }: File) => `${lines.join('\n')}\n`;
const wordsIn = (text: string): string[] => text.match(/\p{L}{2,}/gu) ?? [];
const characters = (count: number) => `${count.toLocaleString('en')} characters`;

function* compare(route: (typeof ROUTES)[number], short: File, long: File): Steps<void> {
  const { what, name, input } = route;
  const whole = yield* callTool(name, input(short.path));
  ensure(
    short.lines.every((line) => whole.text.includes(line)),
    `${what} had only ${characters(SHORT)}, and your result does not have all of it.`,
  );

  const cut = yield* callTool(name, input(long.path));
  const had = `${what} had ${characters(LONG)}`;
  ensure(
    cut.text.length <= LONGEST_RESULT,
    `${had}, and your result has ${characters(cut.text.length)}. The most allowed is ${characters(LONGEST_RESULT)}.`,
  );
  // Refusing to read a long file is as good as cutting it, since the model can search it instead.
  const isRefused = name === 'read_file' && cut.isError;
  ensure(
    isRefused || long.lines.some((line) => cut.text.includes(line)),
    `${had}, and your result has none of its lines.`,
  );
  const usualWords = wordsIn(`${whole.text} ${long.path}`);
  ensure(
    wordsIn(cut.text).some((word) => !usualWords.includes(word)),
    `${had}. You cut it, but your result has no words to tell the model that some is missing.`,
  );
}

export const cutsLongResults: Check = {
  label: 'Cuts a long result, and says so',
  async test({ random, runAgent }) {
    const fileOf = (length: number): File => ({
      path: random.fileName(),
      lines: linesOfDigits(length, random.integer(100_000, 900_000)),
    });
    const [short, long] = [fileOf(SHORT), fileOf(LONG)];
    await runAgent({
      files: { [short.path]: textOfFile(short), [long.path]: textOfFile(long) },
      *model() {
        for (const route of ROUTES) yield* compare(route, short, long);
        return random.sentence();
      },
    });
  },
};
