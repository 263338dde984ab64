// Generates folders of transcripts that are hard to count. Ids come from small pools, so copies, reused
// ids and subagents that are not where they belong all come up often.
import fc from 'fast-check';
import { assistant, text, use, user } from './transcripts.js';

const oneOf = fc.constantFrom;
const numbered = (prefix, max) => fc.nat(max).map((number) => `${prefix}${number}`);
const sometimes = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });

const callId = numbered('t', 12);
const agentId = numbered('a', 2);
const sessionId = numbered('id', 2);
const tool = oneOf(
  ['Read', { file_path: '/a' }],
  ['Edit', { file_path: '/a' }],
  ['Write', { file_path: '/é' }],
  ['Bash', { command: 'cat a' }],
  ['Agent', { prompt: 'Look.' }],
);

const block = fc.oneof(
  { weight: 5, arbitrary: fc.tuple(callId, tool).map(([id, call]) => use(id, ...call)) },
  oneOf(text('Done.'), { type: 'hologram' }),
);

/** A response's counts follow from its id, unless `isOdd` makes it another response with that id. */
const response = fc
  .record({ n: fc.nat(20), blocks: fc.array(block, { maxLength: 2 }), odd: fc.nat(40) })
  .map(({ n, blocks, odd }) => {
    const usage = {
      input_tokens: odd === 20 ? 7 : 100 + n,
      output_tokens: odd === 21 ? 'many' : 10 + n + (odd % 2),
      cache_read_input_tokens: 1000 * n,
      ...(odd === 22 && { speed: 'fast' }),
      ...(odd === 23 && { iterations: [{ type: 'advisor_message', model: 'x', input_tokens: 3 }] }),
    };
    const more = {
      uuid: `u${n}.${odd}`,
      timestamp: `2026-01-01T00:00:${10 + n}Z`,
      cwd: `/${odd % 2}`,
    };
    return assistant(`m${n}`, blocks, more, usage, odd === 24 ? { stop_reason: null } : {});
  });

const result = fc
  .tuple(
    callId,
    oneOf('ok', 'Exit code 1', "The user doesn't want to", '[Request interrupted by user'),
    sometimes(fc.record({ agentId, totalToolUseCount: fc.nat(2) })),
    sometimes(
      fc.record({ decision: oneOf('accept', 'reject'), source: oneOf('user_x', 'config') }),
    ),
  )
  .map(([tool_use_id, content, toolUseResult, permissionDecision]) =>
    user([{ type: 'tool_result', tool_use_id, content, is_error: content !== 'ok' }], {
      toolUseResult,
      permissionDecision,
    }),
  );

const line = fc.oneof(
  { weight: 4, arbitrary: response },
  { weight: 3, arbitrary: result },
  oneOf(user('Go on.'), { type: 'attachment' }, { type: 'new' }, { type: 'newer' }, '{"cut', ''),
);

/** Most lines have their file's session id, and a resumed session's first ones have another. */
const transcript = (id, envelope) =>
  fc.tuple(fc.array(line, { maxLength: 8 }), sessionId, fc.nat(8)).map(([lines, earlier, odd]) =>
    lines
      .map((it, index) => {
        const sessionId = odd === 4 && index < 2 ? earlier : id;
        return typeof it === 'string' ? it : JSON.stringify({ ...it, ...envelope, sessionId });
      })
      .join('\n'),
  );

const session = fc
  .tuple(sessionId, oneOf('p', 'p', 'p', 'copy'), fc.nat(6))
  .chain(([id, folder, odd]) =>
    fc.tuple(fc.constant(`${folder}/${odd === 3 ? 'renamed' : id}.jsonl`), transcript(id)),
  );

const subagent = fc.tuple(sessionId, agentId, fc.nat(6)).chain(([id, agentId, odd]) => {
  const name = `${odd === 3 ? 'p' : `p/${id}/subagents`}/agent-${agentId}`;
  const meta = callId.map((toolUseId) => (odd === 4 ? '{' : JSON.stringify({ toolUseId })));
  return fc.oneof(
    fc.tuple(fc.constant(`${name}.jsonl`), transcript(id, { isSidechain: true, agentId })),
    fc.tuple(fc.constant(`${name}.meta.json`), meta),
  );
});

const other = oneOf(
  ['hooks.jsonl', '{"hook_event_name":"PostToolUseFailure","tool_name":"Glob"}'],
  ['messages.json', '[\n{"role":"assistant","content":"Hello."}\n]'],
  ['p/notes.txt', 'No transcript.'],
  ['p/settings.json', '{"model":"opus"}'],
);

/** Each file's path, with its text. */
export const transcriptFolder = fc
  .array(fc.oneof(session, session, subagent, subagent, other), { minLength: 2, maxLength: 9 })
  .map(Object.fromEntries);
