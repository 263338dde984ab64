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

const stopsAtTheLimit: Check = {
  label: `Stops after ${MAX_REQUESTS} requests`,
  async test({ random, runAgent }) {
    const path = random.fileName();
    const { run, output } = await runAgent({
      files: { [path]: random.sentence() },
      mayGiveUp: true,
      *model() {
        for (let sent = 1; sent <= MAX_REQUESTS; sent++) yield* callTool('read_file', { path });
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
    const linesAboutTheEnd = output.split('\n').filter((line) => !line.includes(path));
    ensure(
      linesAboutTheEnd.some((line) => !['', 'undefined'].includes(line.trim())),
      'Your program stopped at the limit, but it did not tell the user why.',
    );
  },
};

export default defineWorkbench({
  title: 'Answer every call',
  after: request,
  reference,
  checks: [runsOneCall, keepsTheHistory, keepsThinking, answersEveryCall, stopsAtTheLimit],
  hints: ['Only `run` has to change. Put the call of `askModel` inside a loop.'],
});
