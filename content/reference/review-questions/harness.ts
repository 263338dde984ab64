// These questions are answered by running the finished reference of module 6.
import { VERDICT_LABELS, type QuizQuestion } from '#course';
import { callTool, counted, respondWith, use } from '#workbench';
import reference from '../../harness/7-finished.ts?raw';
import { runHarness } from '../../lessons/harness/run-harness.ts';

const OVERLOADED = { status: 529, message: 'Overloaded' };

export const ON_YOUR_HARNESS: QuizQuestion[] = [
  {
    lesson: 'harness/tools-and-dispatch',
    question:
      'The harness of module 6 gets a response with three calls to `read_file`. The second file does not exist. How many results does its next request add?',
    options: ['1', '2', '3'],
    async settle() {
      let [sent, failed] = [0, 0];
      await runHarness(reference, {
        files: { 'a.txt': 'A', 'c.txt': 'C' },
        *model() {
          const calls = ['a.txt', 'b.txt', 'c.txt'].map((path) => use('read_file', { path }));
          const { results } = yield* respondWith(...calls);
          [sent, failed] = [results.length, results.filter(({ isError }) => isError).length];
          return 'Done.';
        },
      });
      return {
        answer: `${sent}`,
        because: `Every call gets a result, even if it fails. Here ${failed} of them had \`is_error\` set.`,
      };
    },
  },
  {
    lesson: 'harness/a-permission-gate',
    question:
      'That harness is started in `/home/user/project`. The model calls `read_file` on `../project/notes.txt`.',
    options: Object.values(VERDICT_LABELS),
    async settle() {
      let isDenied = false;
      const { questions } = await runHarness(reference, {
        files: { 'notes.txt': 'Notes' },
        *model() {
          isDenied = (yield* callTool('read_file', { path: '../project/notes.txt' })).isError;
          return 'Done.';
        },
      });
      const unasked = isDenied ? 'deny' : 'allow';
      return {
        answer: VERDICT_LABELS[questions.length > 0 ? 'ask' : unasked],
        because: 'The gate judges where a path leads, and this one leads back into the project.',
      };
    },
  },
  {
    lesson: 'harness/when-things-go-wrong',
    question:
      'You let that harness run `echo ok >> log.txt`. When it sends the result, the API answers 529 twice before it succeeds. How many lines are added to the file?',
    options: ['1', '2', '3'],
    async settle() {
      const { machine, run } = await runHarness(reference, {
        *model() {
          yield* callTool('bash', { command: 'echo ok >> log.txt' });
          yield OVERLOADED;
          yield OVERLOADED;
          return 'Done.';
        },
      });
      return {
        answer: `${machine.read('log.txt')?.match(/ok/g)?.length}`,
        because: `The harness sent ${counted(run.exchanges.length, 'request')} in all, but a retry repeats only the request, and runs no tool.`,
      };
    },
  },
];
