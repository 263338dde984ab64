import { readFileSync } from 'node:fs';
import { TASKS } from '../../content/harness/tasks/index.ts';
import { nodePlatform } from '../../src/course/node-platform.ts';
import { tryIt } from '../../src/course/workbench/try-it/try-it.ts';

/** A reference harness, by its file's name, such as `5-gate`. */
export const reference = (name) => readFileSync(`content/harness/${name}.ts`, 'utf8');

/** Runs a program on a task. `answer` is the line to type at every question, or a function. */
export async function tried(source, task, { answer = 'y', ...more } = {}) {
  const { run, events } = await tryIt({
    source,
    task,
    tasks: TASKS,
    platform: nodePlatform,
    signal: new AbortController().signal,
    answer: async (question) => (typeof answer === 'string' ? answer : answer(question)),
    ...more,
  });
  const responses = events.filter(({ type }) => type === 'response');
  return {
    ...run,
    events,
    /** The text of the model's last response. */
    said: responses.at(-1)?.response.content[0].text,
    remarks: (kind) => events.filter((event) => event.kind === kind),
  };
}

/** The start of a program. Its `post(fields)` sends a right request, with those fields changed. */
export const POST = `const post = (fields = {}, init = {}) =>
  fetch(process.env.ANTHROPIC_BASE_URL + '/v1/messages', {
    method: 'POST',
    headers: {
      'x-api-key': process.env.ANTHROPIC_API_KEY,
      'anthropic-version': '2023-06-01',
      'content-type': 'application/json',
    },
    body: JSON.stringify({
      model: 'any',
      max_tokens: 100,
      messages: [{ role: 'user', content: process.argv[2] }],
      ...fields,
    }),
    ...init,
  });
`;
