// Writes a month of made-up sessions from several projects, the same on every run. Its lines are
// short, as those in content/traces are, which makes their census a hard baseline to keep up with.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const PROJECTS = ['shop', 'billing', 'docs-site', 'mobile', 'infra', 'search'];
const OUTPUT_LINE = 'export const total = items.reduce((sum, item) => sum + item.price, 0);\n';

let seed = 1;
const random = () => (seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647;
/** Low numbers come more often, as some files and commands do. */
const skewed = (limit) => Math.floor(random() ** 2 * limit);
const oneOf = (choices) => choices[skewed(choices.length)];
const file = () => `src/area${skewed(12)}/module${skewed(60)}.ts`;

const COMMANDS = [
  () => oneOf(['git status', 'npm test', 'git diff', 'npm run lint', 'npm run build', 'ls']),
  () => `npm run test -- ${file()}`,
  () => `grep -rn "name${skewed(3000)}" src | head -20`,
  () => `git diff ${file()}`,
  () => `npx tsc --noEmit 2>&1 | tail -${5 + skewed(40)}`,
  () => `git add ${file()} && git commit -m "Change ${skewed(1e6)}"`,
  () => `uv run pytest tests/test_${skewed(200)}.py -q`,
  (root) => `cd ${root}/packages/p${skewed(8)} && npm run build`,
  () => `python3 -c "print(${skewed(1e6)})"`,
  () => `gh pr view ${skewed(900)}`,
  () => `rm -rf build/cache${skewed(50)}`,
  () => `git push origin topic-${skewed(300)}`,
  () => `for f in src/area${skewed(12)}/*.ts; do wc -l $f; done`,
];

const bash = (root) => ['Bash', { command: oneOf(COMMANDS)(root), description: 'Check the work' }];
const read = (root) => ['Read', { file_path: `${root}/${file()}` }];
const edit = (root) => [
  'Edit',
  { file_path: `${root}/${file()}`, old_string: 'a', new_string: 'b' },
];
const other = () =>
  oneOf([
    ['Grep', { pattern: `name${skewed(3000)}`, path: 'src' }],
    ['Read', { file_path: `/home/user/notes/team/note${skewed(80)}.md` }],
    ['WebFetch', { url: `https://docs${skewed(30)}.example.com/${skewed(500)}`, prompt: 'Sum up' }],
    [`mcp__tracker__${oneOf(['get_issue', 'list_issues', 'add_comment'])}`, { id: skewed(900) }],
  ]);
const CALLS = [bash, bash, bash, bash, read, read, read, edit, edit, other];

function linesOfCall(id, root, envelope) {
  const [name, input] = CALLS[Math.floor(random() * CALLS.length)](root);
  const isRejected = /^(rm|git push)/.test(input.command) && random() < 0.1;
  const content = isRejected
    ? "The user doesn't want to proceed with this tool use."
    : OUTPUT_LINE.repeat(1 + skewed(12));
  const message = {
    id: `msg_${id}`,
    role: 'assistant',
    model: 'claude-sonnet-5-5',
    content: [{ type: 'tool_use', id: `toolu_${id}`, name, input }],
    stop_reason: 'tool_use',
    usage: { input_tokens: 4, output_tokens: 90, cache_read_input_tokens: 20_000 },
  };
  const result = { type: 'tool_result', tool_use_id: `toolu_${id}`, content, is_error: isRejected };
  return [
    { ...envelope, type: 'assistant', uuid: `call-${id}`, message },
    {
      ...envelope,
      type: 'user',
      uuid: `result-${id}`,
      message: { role: 'user', content: [result] },
    },
  ];
}

export function writeHistory(folder, sessions, callsInEach) {
  seed = 1;
  for (let session = 0; session < sessions; session++) {
    const project = oneOf(PROJECTS);
    const root = `/home/user/work/${project}`;
    const timestamp = new Date(1_790_000_000_000 + session * 1_300_000).toISOString();
    const envelope = { cwd: root, sessionId: `s${session}`, version: '2.1.114', timestamp };
    const lines = [
      { ...envelope, type: 'user', message: { role: 'user', content: `Do task ${session}` } },
    ];
    for (let call = 0; call < callsInEach; call++) {
      const cwd = session % 10 === 0 && call > callsInEach / 2 ? `${root}/packages/p0` : root;
      lines.push(...linesOfCall(`${session}_${call}`, root, { ...envelope, cwd }));
    }
    mkdirSync(join(folder, project), { recursive: true });
    const text = lines.map((line) => `${JSON.stringify(line)}\n`).join('');
    writeFileSync(join(folder, project, `s${session}.jsonl`), text);
  }
}
