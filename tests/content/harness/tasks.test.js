import { describe, expect, test } from 'vitest';
import { TASKS } from '../../../content/harness/tasks/index.ts';
import { WORKBENCHES } from '../../../src/course/workbench/catalogue.ts';
import { cannotFollow } from '../../../src/models/scripted/wording.ts';
import { loadOutline } from '../../../src/ui/workbench/load-outline.ts';
import { POST, reference, tried } from '../../support/try-it.js';
import { changed } from '../../support/workbench.js';

const SLUG = 'What is a slug?';
const README = 'Does slug.sh do what the README says?';
const EXAMPLE = 'Write an example script, and run it';
const TESTS = 'Make the tests pass';
const DRAFT = 'List the files, and remove the draft';
const OUTSIDE = 'What is in ../notes/shopping.txt?';
const OVERLOADED = 'How do I run the tests?';
const LOGS = 'Read every log, and find the error';

const FINISHED = reference('7-finished');
const FIXED = `#!/bin/bash\n# Usage: slug.sh TITLE\necho "$1" | tr 'A-Z' 'a-z' | tr ' ' '-'\n`;

describe('what each workbench offers', () => {
  const offered = async (id) => (await loadOutline(id)).offers.map(({ text }) => text);

  test('is what fits so far, with the newest first', async () => {
    expect(await offered('harness/the-loop/request')).toEqual([SLUG]);
    expect(await offered('harness/tools-and-dispatch/tools')).toEqual([EXAMPLE, README, SLUG]);
  });

  test('is every task at the last one, which opens on the tests', async () => {
    const texts = await offered('harness/take-it-home/compact');
    expect(texts.slice(0, 2)).toEqual([TESTS, LOGS]);
    expect(texts).toHaveLength(TASKS.length);
  });

  test.each(TASKS)('“$text” runs to its end on its first step’s reference', async (task) => {
    const { reference } = await WORKBENCHES.get(task.since).load();
    expect((await tried(reference, task.text)).exit).toEqual({ exitCode: 0 });
  });
});

describe('the finished harness', () => {
  test.each([
    [SLUG, /^A slug is/],
    [README, /^Only half of it/],
    [EXAMPLE, /It printed `my-first-post`/],
    [DRAFT, /shows that it has gone/],
    [OUTSIDE, /got an error.*outside the project/s],
    [OVERLOADED, /run `bash test.sh`/],
    [LOGS, /`logs\/day-26.log` has `ERROR the title was empty`/],
  ])('with every answer yes: %s', async (task, answer) => {
    const run = await tried(FINISHED, task);
    expect(run.said).toMatch(answer);
    expect(run.console.at(-1).text).toContain(run.said);
  });

  test('really fixes the project', async () => {
    const run = await tried(FINISHED, TESTS);
    expect(run.filesAfter).toEqual({ ...run.filesBefore, 'slug.sh': FIXED });
    expect(run.events.findLast(({ result }) => result).result.output).toBe(
      'ok    tool use\nok    The Agent Loop\n',
    );
    expect(run.said).toMatch(/^The tests pass/);
  });

  test.each([EXAMPLE, TESTS, DRAFT])('with every answer no, changes nothing: %s', async (task) => {
    const run = await tried(FINISHED, task, { answer: 'n' });
    expect(run.said).toMatch(/I am stopping here.*The user refused/s);
    expect(run.filesAfter).toEqual(run.filesBefore);
  });

  test.each([
    [['y', 'n'], 'change `slug.sh`'],
    [['y', 'y', 'n'], 'run the tests again'],
  ])('with the answers %j, is not told that the tests pass', async (answers, doing) => {
    const run = await tried(FINISHED, TESTS, { answer: () => answers.shift() });
    expect(run.said).toMatch(`I tried to ${doing}, and got an error`);
  });
});

describe('an unfinished harness', () => {
  test('with no edit_file gets the fix as a whole file', async () => {
    const run = await tried(reference('3-tools'), TESTS);
    expect(run.filesAfter['slug.sh']).toBe(FIXED);
    expect(run.said).toMatch(/^The tests pass/);
  });

  test('with no gate removes a file and reads outside the project, unasked', async () => {
    const removal = await tried(reference('4-edit'), DRAFT, { answer: 'n' });
    expect(removal.filesBefore).toHaveProperty(['draft.txt']);
    expect(removal.filesAfter).not.toHaveProperty(['draft.txt']);
    expect((await tried(reference('4-edit'), OUTSIDE)).said).toMatch(/oats, lemons and string/);
  });

  test('with no retries ends at the first overload', async () => {
    const run = await tried(reference('5-gate'), OVERLOADED);
    expect(run.exchanges.map(({ response }) => response.status)).toEqual([529]);
    expect(run.exit.exitCode).toBe(1);
  });

  test('that lacks a tool is told which', async () => {
    expect((await tried(reference('2-loop'), TESTS)).said).toMatch('a tool named `bash`');
  });

  test('that only pretends to write is not told that it worked', async () => {
    const source = changed(FINISHED, ['await writeFile(file, edited);', '']);
    expect((await tried(source, TESTS)).said).toMatch(/run the tests again.*FAIL/s);
  });

  test('that forgets the conversation is told so', async () => {
    const tools = `{ tools: [{ name: 'read_file', input_schema: { type: 'object' } }] }`;
    const run = await tried(`${POST} await post(${tools}); await post(${tools});`, README);
    expect(run.said).toMatch('has no result for my last call');
  });
});

describe('the wording', () => {
  test('may differ in case and punctuation', async () => {
    expect((await tried(FINISHED, 'what is a slug')).said).toMatch(/^A slug is/);
  });

  test('of any other task is not followed', async () => {
    const task = 'Do not make the tests pass';
    expect((await tried(FINISHED, task)).said).toBe(cannotFollow(task));
  });

  test('counts only if the program sends it', async () => {
    const source = `${POST} await post({ messages: [{ role: 'user', content: 'Hello' }] });`;
    expect((await tried(source, SLUG)).said).toBe(cannotFollow('Hello'));
  });
});
