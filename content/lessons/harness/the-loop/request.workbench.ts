import { defineWorkbench, ensure, say, textOf, think, type Check } from '#workbench';
import start from '../../../harness/0-start.ts?raw';
import reference from '../../../harness/1-request.ts?raw';

const sendsTheTask: Check = {
  label: 'Sends the task in a request that the API accepts',
  async test({ random, runAgent }) {
    const task = random.sentence();
    await runAgent({
      task,
      // The program need not do anything with the response yet.
      mayGiveUp: true,
      model({ request }) {
        ensure(
          request.messages.some((message) => textOf(message).includes(task)),
          `The task was “${task}”, and no message in your request has that text.`,
        );
        return random.sentence();
      },
    });
  },
};

const printsTheAnswer: Check = {
  label: 'Prints the model’s answer',
  async test({ random, runAgent }) {
    const answer = `${random.sentence()}\n${random.sentence()}`;
    const { stdout } = await runAgent({ model: () => answer });
    ensure(
      stdout.includes(answer),
      'The model answered with two lines of text, and your program did not print them as they are.',
    );
  },
};

const printsEveryText: Check = {
  label: 'Finds the text among other blocks',
  async test({ random, runAgent }) {
    const [first, second] = [random.sentence(), random.sentence()];
    const content = [think(random.sentence()), say(first), say(second)];
    const { stdout } = await runAgent({ model: () => ({ content }) });
    const missing = [first, second].find((text) => !stdout.includes(text));
    ensure(
      !missing,
      `The response had a \`thinking\` block and two \`text\` blocks. Your program did not print “${missing}”`,
    );
    ensure(
      !/^undefined|undefined$/m.test(stdout),
      'Your program printed `undefined` with the answer. A `thinking` block has no `text` field.',
    );
  },
};

const showsAnError: Check = {
  label: 'Shows the API’s message when a request fails',
  async test({ random, runAgent }) {
    const message = `this key cannot use the workspace ${random.name()}`;
    const { output } = await runAgent({ mayGiveUp: true, model: () => ({ status: 403, message }) });
    ensure(
      output.includes(message),
      'The API answered 403, and its body said why. Your program did not show that message.',
    );
  },
};

export default defineWorkbench({
  title: 'Send one request',
  start,
  reference,
  checks: [sendsTheTask, printsTheAnswer, printsEveryText, showsAnError],
  hints: [
    'There are two functions to finish, `askModel` and `textOf`. Each has a `throw` to replace. Start by copying `post` from the lesson into your file, and calling `await post(body)` in `askModel`.',
    '`post` gives you an HTTP response, whose body you have yet to read. If its `ok` is true, return `await http.json()`, as a `ModelResponse`. If not, throw an error whose message includes `await http.text()`.',
    '`response.content` is an array, and its first block need not be text. Keep the right blocks with `response.content.filter((block) => block.type === "text")`. Then `map` each to its `text`, and `join` them with `"\\n"`.',
  ],
});
