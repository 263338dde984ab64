import {
  blocksOf,
  callTool,
  defineWorkbench,
  ensure,
  fail,
  respondWith,
  say,
  textOf,
  think,
  use,
  type Check,
} from '#workbench';
import reference from '../../../harness/2-loop.ts?raw';
import request from './request.workbench.ts';

export const MAX_REQUESTS = 20;

const runsOneCall: Check = {
  label: 'Runs one call, and sends its result back',
  async test({ random, runAgent }) {
    const [path, text, answer] = [random.fileName(), random.sentence(), random.sentence()];
    const { stdout } = await runAgent({
      files: { [path]: text },
      *model() {
        const result = yield* callTool('read_file', { path });
        ensure(
          result.text.includes(text),
          `The model asked for \`${path}\`, and the result that you sent does not have that file’s text.`,
        );
        return answer;
      },
    });
    ensure(stdout.includes(answer), 'Your program did not print the model’s last response.');
  },
};

const keepsTheHistory: Check = {
  label: 'Sends the whole conversation every time',
  async test({ random, runAgent }) {
    const [task, remark] = [random.sentence(), random.sentence()];
    const [first, second] = [random.fileName(), random.fileName()];
    await runAgent({
      task,
      files: { [first]: random.sentence(), [second]: random.sentence() },
      *model() {
        yield* respondWith(say(remark), use('read_file', { path: first }));
        const { request } = yield* respondWith(use('read_file', { path: second }));
        const said = request.messages.map(textOf).join('\n');
        const calls = request.messages.flatMap((message) => blocksOf(message, 'tool_use'));
        ensure(said.includes(task), 'Your third request no longer has the task.');
        ensure(calls.length === 2, 'Your third request no longer has the model’s first call.');
        ensure(
          said.includes(remark),
          'The model’s first response had some text before its call, and your history leaves that out.',
        );
        return random.sentence();
      },
    });
  },
};

const keepsThinking: Check = {
  label: 'Sends the model’s thinking back unchanged',
  async test({ random, runAgent }) {
    const path = random.fileName();
    await runAgent({
      files: { [path]: random.sentence() },
      *model() {
        // The API itself refuses a request that has lost or changed this block.
        yield* respondWith(think(random.sentence()), use('read_file', { path }));
        return random.sentence();
      },
    });
  },
};

const answersEveryCall: Check = {
  label: 'Answers several calls made at once',
  async test({ random, runAgent }) {
    const files = Array.from({ length: random.integer(3, 4) }, () => ({
      path: random.fileName(),
      text: random.sentence(),
    }));
    await runAgent({
      files: Object.fromEntries(files.map(({ path, text }) => [path, text])),
      *model() {
        const { results } = yield* respondWith(
          ...files.map(({ path }) => use('read_file', { path })),
        );
        for (const [index, { path, text }] of files.entries()) {
          ensure(
            results[index]?.text.includes(text),
            `The result with the id of the call for \`${path}\` does not have that file’s text.`,
          );
        }
        return random.sentence();
      },
    });
  },
};

/** It leaves out ids, counts and the check's own names, all of which have a digit. */
const wordsIn = (output: string) =>
  (output.match(/[\p{L}\d_]+/gu) ?? []).filter((word) => !/\d|^undefined$/.test(word));

const stopsAtTheLimit: Check = {
  label: `Stops after ${MAX_REQUESTS} requests`,
  async test({ random, runAgent }) {
    const [task, name, text] = [random.sentence(), random.name(), random.sentence()];
    // Each call is different, because a harness may well stop a model that repeats itself.
    const paths = Array.from({ length: MAX_REQUESTS }, (_, index) => `${name}-${index + 1}.txt`);
    const files = Object.fromEntries(paths.map((path) => [path, text]));

    // The user can be told in any way, so look for words that a run which finishes does not print.
    const finished = await runAgent({
      task,
      files,
      *model() {
        yield* callTool('read_file', { path: paths[0] });
        return name;
      },
    });
    const usualWords = wordsIn(finished.output);

    const { run, output } = await runAgent({
      task,
      files,
      mayGiveUp: true,
      *model() {
        for (const path of paths) yield* callTool('read_file', { path });
        return fail(
          `This model never stops making calls, and your program sent request ${MAX_REQUESTS + 1}.`,
        );
      },
    });
    const sent = run.exchanges.length;
    ensure(
      sent === MAX_REQUESTS,
      `The model was still at work, and your program stopped after request ${sent}. It should allow ${MAX_REQUESTS}.`,
    );
    ensure(
      wordsIn(output).some((word) => !usualWords.includes(word)),
      'Your program stopped at the limit, but it did not tell the user why.',
    );
  },
};

export default defineWorkbench({
  title: 'Answer every call',
  after: request,
  reference,
  checks: [runsOneCall, keepsTheHistory, keepsThinking, answersEveryCall, stopsAtTheLimit],
  hints: [
    `Only \`run\` has to change. Keep \`messages\` where it is, and put the call of \`askModel\` inside a \`for\` loop that counts from 1 to ${MAX_REQUESTS}.`,
    'Find the calls as `textOf` finds the text: filter `response.content` for the type `tool_use`. If there are none, the model has finished, so return `textOf(response)`.',
    'Otherwise, make an empty array, `const results: ToolResult[] = []`. Go through the calls with `for…of`, and push `await dispatch(call)` for each. Do not add to `messages` until you have them all.',
    'Then push two messages: `{ role: "assistant", content: response.content }`, and after it `{ role: "user", content: results }`. The line after the loop is reached only at the limit, so throw an error there that says so.',
  ],
});
