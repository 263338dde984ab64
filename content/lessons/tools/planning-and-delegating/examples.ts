import { call, linesOf, move, together, tryCall, type Script } from '#course';
import { callAt, runExample, type Example } from '#example';

const todos = [
  { content: 'Add the endpoint', status: 'completed' },
  { content: 'Write its test', status: 'in_progress' },
  { content: 'Update the README', status: 'pending' },
];
const question = {
  question: 'Which database?',
  options: [
    { label: 'SQLite', description: 'One file' },
    { label: 'Postgres', description: 'A server' },
  ],
};
const planning = await runExample({
  tools: ['TodoWrite', 'AskUserQuestion'],
  moves: [
    move.call('TodoWrite', { todos }),
    move.call('AskUserQuestion', { questions: [question] }),
    move.choose('SQLite'),
  ],
});
export const todoCall = callAt(planning, 0);
export const questionCall = callAt(planning, 1);

export const MESSAGE = 'Customers say that they get locked out for too long. Shorten it.';
export const TASK = 'Find how long an account stays locked, and where that is set.';

const findLockTime: Script = function* () {
  const paths = linesOf(yield* call('Grep', { pattern: 'LOCK_' }));
  const files = yield* together(paths.map((file_path) => ({ name: 'Read', input: { file_path } })));
  const setting = /LOCK_SECONDS = \d+/;
  const index = files.findIndex(({ output }) => setting.test(output));
  return `${files[index]?.output.match(setting)}, in ${paths[index]}.`;
};

const SEARCH = { description: 'Find the lock time', prompt: TASK, subagent_type: 'Explore' };
const SHOP = {
  workspace: 'shop',
  tools: ['Agent', 'Grep', 'Read', 'TaskOutput'],
  prompt: MESSAGE,
  subagentScript: findLockTime,
};

export const searchRun = await runExample({ ...SHOP, moves: [move.call('Agent', SEARCH)] });
export const searchCall = callAt(searchRun, 0);

const retitle: Script = function* () {
  yield* call('Read', { file_path: 'README.md' });
  const change = { file_path: 'README.md', old_string: '# Learnpath', new_string: '# Study Trail' };
  const { ok, output } = yield* tryCall('Edit', change);
  return ok ? 'I changed the title.' : `I could not change the title. ${output}`;
};

/** Has a subagent change the README's title, with these options in the Agent call. */
export function delegateRetitling(options: object, afterwards: Example['moves'] = []) {
  const input = { description: 'Retitle', prompt: 'Retitle README.md as Study Trail.', ...options };
  return runExample({
    tools: ['Agent', 'Read', 'Edit', 'Bash', 'TaskOutput'],
    subagentScript: retitle,
    moves: [move.call('Agent', input), ...afterwards],
  });
}
