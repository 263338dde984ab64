import { describe, expect, test } from 'vitest';
import { assistant, lines, load, rowsOf, text, traceOf, user } from '../support/transcripts.js';

const said = async (...records) =>
  (await rowsOf(...records)).map((row) => `${row.kind}: ${row.text ?? row.message ?? row.reason}`);
const command = (name, args = '') =>
  `<command-name>${name}</command-name>\n  <command-message>${name.slice(1)}</command-message>\n  <command-args>${args}</command-args>`;
const image = { type: 'image', source: { type: 'base64', media_type: 'image/png', data: 'AA==' } };

describe('a message that was typed during a turn', () => {
  const timestamp = '2026-09-01T10:00:00Z';
  const attached = (prompt, more) => ({
    type: 'attachment',
    timestamp,
    attachment: { type: 'queued_command', commandMode: 'prompt', prompt, ...more },
  });
  const queue = (operation, more) => ({
    type: 'queue-operation',
    operation,
    timestamp,
    content: 'Use tabs.',
    ...more,
  });
  const absorbed = queue('remove', { reason: 'absorbed_mid_turn' });

  test.each([
    ['an attachment', [queue('enqueue'), queue('remove'), attached('Use tabs.')]],
    ['an attachment of blocks', [attached([text('Use tabs.')])]],
    ['a removal from the queue', [queue('enqueue'), absorbed]],
    ['both', [absorbed, attached('Use tabs.')]],
    ['both, the other way round', [attached('Use tabs.'), absorbed]],
    [
      'both, and a copy of both',
      [absorbed, attached('Use tabs.'), absorbed, attached('Use tabs.')],
    ],
    [
      'an attachment and a user line',
      [attached('Use tabs.', { source_uuid: 'u' }), user('Use tabs.', { uuid: 'u' })],
    ],
  ])('is shown once, in its place, if it is logged as %s', async (_, records) => {
    expect(await said(user('Go.'), ...records, assistant('m', 'Tabs it is.'))).toEqual([
      'prompt: Go.',
      'prompt: Use tabs.',
      'response: Tabs it is.',
    ]);
  });

  test('keeps its images', async () => {
    expect(await rowsOf(absorbed, attached([text('Use tabs.'), image]))).toMatchObject([
      { images: [image] },
    ]);
  });

  test('is not shown if it was taken back', async () => {
    expect(await said(queue('enqueue'), queue('remove'))).toEqual([]);
  });

  test('is the harness’s if the harness queued it', async () => {
    expect(await said(attached('It ended.', { commandMode: 'task-notification' }))).toEqual([
      'notice: It ended.',
    ]);
  });
});

test('ordinary lines are not reported as unknown', async () => {
  const types = ['mode', 'file-history-delta', 'agent-name', 'worktree-state', 'relocated'];
  const file = lines(...types.map((type) => ({ type })), user('Go.'));
  expect((await load({ file })).skipped.unknown.size).toBe(0);
});

const opened = '<ide_opened_file>a.py is open.</ide_opened_file>';

test.each([
  [
    'an open file in a block of its own',
    [text(opened), text('Mend it.')],
    ['notice: a.py is open.', 'prompt: Mend it.'],
  ],
  [
    'an open file and a selection',
    `${opened}\n<ide_selection>x = 1</ide_selection> Mend it.`,
    ['notice: a.py is open.\nx = 1', 'prompt: Mend it.'],
  ],
  ['an open file alone', opened, ['notice: a.py is open.']],
  [
    'a reminder after it',
    [text('Mend it.'), text('<system-reminder>Hm.</system-reminder>')],
    ['notice: <system-reminder>Hm.</system-reminder>', 'prompt: Mend it.'],
  ],
  ['a tag that the user mentions', `What is ${opened}?`, [`prompt: What is ${opened}?`]],
  ['a caveat of the user’s', 'Caveat: it is slow.', ['prompt: Caveat: it is slow.']],
  ['a slash command', command('/review', 'a < b'), ['prompt: /review a < b']],
  ['a shell command', '<bash-input>ls</bash-input>', ['prompt: ! ls']],
  [
    'a command’s output',
    '<local-command-stdout>Set to \u001b[1mOpus\u001b[22m</local-command-stdout>',
    ['notice: Set to Opus'],
  ],
  ['no output', '<local-command-stdout></local-command-stdout>', []],
  [
    'an interruption',
    [text('[Request interrupted by user]'), text('Not that.')],
    ['stop: interrupted', 'prompt: Not that.'],
  ],
  ['a PDF', [{ type: 'document' }, text('Read it.')], ['prompt: [document]\nRead it.']],
])('a message with %s is given to whoever wrote each part', async (_, content, expected) => {
  expect(await said(user(content))).toEqual(expected);
});

test('commands and failures on lines of their own are shown', async () => {
  expect(
    await said(
      { type: 'system', subtype: 'local_command', content: command('/model') },
      {
        type: 'system',
        subtype: 'api_error',
        error: { status: 529, error: { error: { message: 'Overloaded' } } },
      },
      { type: 'result', subtype: 'error_max_turns' },
    ),
  ).toEqual([
    'prompt: /model',
    'stop: A request failed: 529, Overloaded',
    'stop: The run ended with “error_max_turns”.',
  ]);
});

test.each([
  [
    'Mend the soup.',
    [user(command('/clear')), user(command('/model', 'opus')), user('Mend\nthe soup.')],
  ],
  ['Mend it.', [user([text(opened), text('Mend it.')])]],
  [
    '/review 12',
    [
      user(command('/clear')),
      user(command('/review', '12')),
      assistant('m', 'Fine.'),
      user('Thanks.'),
    ],
  ],
  ['/clear', [user(command('/clear'))]],
  [`${'a'.repeat(99)}…`, [user(`${'a'.repeat(99)}😀 and more`)]],
])('a session is titled %j', async (title, records) => {
  expect((await traceOf(...records)).title).toBe(title);
});
