import workbench from '../../../content/lessons/harness/take-it-home/compact.workbench.ts';
import { changed, testMistakes, testRightSolutions } from '../../support/workbench.js';
import withASwitch from './solutions/with-a-switch.js?raw';
import withClasses from './solutions/with-classes.js?raw';
import withStreams from './solutions/with-streams.js?raw';

const MARK = "cache_control: { type: 'ephemeral' },";
const SYSTEM = 'system: SYSTEM,';
const MESSAGES = '    messages,\n';
const COMPACT = 'messages = await compact(task, messages);';
const IS_LONG = 'tokensUsed(response) > COMPACT_AT_TOKENS';
const RESTART = '`${task}\\n\\nYour summary of the work so far:\\n${summary}`';
const ASK_FOR_SUMMARY = "askModel([...messages, { role: 'user', content }], 'none')";
const PUSH_RESULTS = "messages.push({ role: 'user', content: results });";

const MARK_LAST_BLOCK = `messages: messages.map((message, index) => {
  if (index < messages.length - 1) return message;
  const blocks = typeof message.content === 'string' ? [{ type: 'text', text: message.content }] : message.content;
  return { ...message, content: [...blocks.slice(0, -1), { ...blocks.at(-1), ${MARK} }] };
}),`;

const variant = (...edits) => changed(workbench.reference, ...edits);
const cutAt = (length) => ['MAX_RESULT_LENGTH = 10_000', `MAX_RESULT_LENGTH = ${length}`];

testRightSolutions(workbench, {
  'a whole other program, with streams': withStreams,
  'a whole other program, with classes': withClasses,
  'a whole other program, with a switch': withASwitch,
  'a moving mark, short results, and dropping old pairs': variant(
    [MARK, ''],
    [MESSAGES, MARK_LAST_BLOCK],
    cutAt(2000),
    [COMPACT, 'messages = [messages[0], ...messages.slice(-4)];'],
  ),
  'long results, and clearing the old ones': variant(cutAt(39_000), [
    COMPACT,
    `for (const { content } of messages.slice(1, -2))
      for (const block of content) if (block.type === 'tool_result') block.content = '[Cleared.]';`,
  ]),
  'a later summary that allows calls, with the latest pair kept': variant(
    ['COMPACT_AT_TOKENS = 50_000', 'COMPACT_AT_TOKENS = 70_000'],
    [ASK_FOR_SUMMARY, "askModel([...messages.slice(0, -2), { role: 'user', content }], 'auto')"],
    [COMPACT, 'messages = [...(await compact(task, messages)), ...messages.slice(-2)];'],
  ),
  'an earlier summary of a transcript, measured in characters': variant(
    [IS_LONG, 'JSON.stringify(messages).length / 4 > 40_000'],
    [
      ASK_FOR_SUMMARY,
      "askModel([{ role: 'user', content: JSON.stringify(messages) + content }], 'auto')",
    ],
  ),
});

testMistakes(workbench, [
  { name: 'marks nothing', edits: [[MARK, '']], check: /Marks/, says: /cached 0 tokens/ },
  {
    name: 'marks only the system prompt',
    edits: [
      [MARK, ''],
      [SYSTEM, `system: [{ type: 'text', text: SYSTEM.repeat(30), ${MARK} }],`],
    ],
    check: /Marks/,
    says: /only as far as the last/,
  },
  {
    name: 'has a clock in the system prompt',
    edits: [[SYSTEM, 'system: SYSTEM + new Date().toISOString(),']],
    check: /from the cache/,
    says: /system prompts are not the same/,
  },
  {
    name: 'lets marks pile up',
    edits: [
      [MARK, ''],
      [PUSH_RESULTS, `results.at(-1).cache_control = { type: 'ephemeral' }; ${PUSH_RESULTS}`],
    ],
    check: /from the cache/,
    says: /5 `cache_control` marks/,
  },
  {
    name: 'compacts too soon',
    edits: [['COMPACT_AT_TOKENS = 50_000', 'COMPACT_AT_TOKENS = 12_500']],
    check: /short/,
    says: /asked for a summary/,
  },
  {
    name: 'keeps a running total of tokens',
    edits: [
      ['let messages:', 'let total = 0; let messages:'],
      [IS_LONG, '(total += tokensUsed(response)) > COMPACT_AT_TOKENS'],
    ],
    check: /short|long/,
    says: /asked for a summary/,
  },
  {
    name: 'counts only input_tokens',
    edits: [['return cached + ', 'return ']],
    check: /long/,
    says: /context window holds 100,000/,
  },
  {
    name: 'throws the new history away',
    edits: [[COMPACT, 'await compact(task, messages);']],
    check: /long/,
    says: /does not have it/,
  },
  {
    name: 'cuts between a call and its result',
    edits: [[COMPACT, 'messages = [messages[0], ...messages.slice(-3)];']],
    check: /long/,
    says: /has no call with this id/,
  },
  {
    name: 'loses the task',
    edits: [[RESTART, 'summary']],
    check: /long/,
    says: /no longer has the task/,
  },
  {
    name: 'loses the summary',
    edits: [[RESTART, 'task']],
    check: /long/,
    says: /does not have it/,
  },
  {
    name: 'keeps nothing but the task',
    edits: [[COMPACT, 'messages = [messages[0]];']],
    check: /long/,
    says: /dropped the latest results/,
  },
  {
    name: 'asks for the summary before it has answered the calls',
    edits: [[COMPACT, 'messages = await compact(task, messages.slice(0, -1));']],
    check: /long/,
    says: /has no result for it/,
  },
  {
    name: 'hides what a failed command printed',
    edits: [['`${output}\\nExit code', '`Exit code']],
    check: /lesson 1.2/,
    says: /needs to see which/,
  },
]);
