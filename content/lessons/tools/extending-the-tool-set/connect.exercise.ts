import { call, defineExercise, met, move, unmet, type Attempt, type Grade } from '#course';

const config = (servers: object) => `${JSON.stringify({ mcpServers: servers }, null, 2)}\n`;

const NOTE = 'The next release is 0.2.0.';
const RUN_AGAIN = 'choose “Run again with your changes”';

const isListTool = (name: string) => /^mcp__.+__list$/.test(name);

function gradeConnection(run: Attempt): Grade | undefined {
  const calls = run.calls.filter(({ name }) => name.startsWith('mcp__'));
  if (calls.some(({ result }) => result?.output.includes(NOTE)))
    return met('The harness asked the server for its tools, and passed the model’s call on to it.');
  if (!run.stopped) return undefined;

  if (run.events.at(-1)?.type === 'edit')
    return unmet(`You have edited a file since the agent stopped. When it is ready, ${RUN_AGAIN}.`);
  const setup = run.events.findLast((event) => event.type === 'setup');
  const [warning] = setup?.warnings ?? [];
  if (warning)
    return unmet(
      `${warning.replace(/\.?$/, '.')} In the sandbox, a server’s entry is \`{ "type": "page" }\`. Mend \`.mcp.json\`, and ${RUN_AGAIN}.`,
    );
  if (setup?.tools.some(({ name }) => isListTool(name)))
    return unmet(
      'The notes server is connected, but no call has listed its notes. Press Back, and let that call run.',
    );
  return unmet(`The notes server is not connected. Add it to \`.mcp.json\`, and ${RUN_AGAIN}.`);
}

const connecting = (text: string) => [move.edit('.mcp.json', text), move.finish];
const NOTES = config({ notes: { type: 'page' } });

export default defineExercise({
  title: 'Connect an MCP server',
  workspace: 'learnpath',
  files: { '.mcp.json': '{\n  "mcpServers": {\n    \n  }\n}\n' },
  tools: ['Read'],
  tabs: ['files', 'decision', 'request'],
  openFile: '.mcp.json',
  drivers: ['scripted', 'you'],
  prompt: 'What do the team’s notes say about the next release?',

  *script({ tools }) {
    const list = tools.find(isListTool);
    if (!list)
      return {
        say: 'I have no tool that can reach the team’s notes.',
        note: 'A model can call only the tools that it is offered. Add the server to `.mcp.json` in the Files tab, and then run it again.',
      };
    const { output } = yield* call(
      list,
      {},
      {
        note: 'The middle of the tool’s name is the server’s name, which tells the harness where to send the call.',
      },
    );
    return (
      output.split('\n').find((line) => line.includes('release')) ?? 'No note mentions a release.'
    );
  },

  goals: [
    { label: 'Connect the `notes` server, and get an answer from it', check: gradeConnection },
  ],
  hints: [
    'In `.mcp.json`, put `"notes": { "type": "page" }` between the braces that follow `"mcpServers"`.',
    'After editing, choose “Run again with your changes” at the end of the timeline.',
  ],
  solution: {
    explanation:
      'Add the server to `.mcp.json`, so that the harness offers its tools to the model. Then approve the model’s call.',
    moves: connecting(NOTES),
  },
  right: {
    'runs it first, then adds the server': [
      move.finish,
      move.edit('.mcp.json', '{"mcpServers":{"notes":{"type":"page"}}}'),
      move.rerun(),
      move.finish,
    ],
    'gives the server another name': connecting(
      config({ team: { type: 'page', server: 'notes' } }),
    ),
    'makes the call as the model': [
      move.driver('you'),
      move.edit('.mcp.json', NOTES),
      move.call('mcp__notes__list', {}),
      move.approve,
    ],
  },
  wrong: {
    'names a program to start': connecting(config({ notes: { command: 'npx notes' } })),
    'leaves a comma after the entry': connecting('{"mcpServers": {"notes": {"type": "page"},}}'),
    'puts the entry outside mcpServers': connecting(
      '{"mcpServers": {}, "notes": {"type": "page"}}',
    ),
    'does not run it again': [move.finish, move.edit('.mcp.json', NOTES)],
    'rejects the call': [move.edit('.mcp.json', NOTES), move.play, move.reject()],
  },
});
