import { call, defineExercise, move, outcome } from '#course';

const config = (servers: object) => `${JSON.stringify({ mcpServers: servers }, null, 2)}\n`;

export default defineExercise({
  title: 'Connect a server',
  workspace: 'learnpath',
  files: { '.mcp.json': '{\n  "mcpServers": {\n    \n  }\n}\n' },
  tools: ['Read'],
  tabs: ['files', 'decision', 'request'],
  openFile: '.mcp.json',
  drivers: ['scripted', 'you'],
  prompt: 'What do the team’s notes say about the next release?',

  *script({ tools }) {
    const list = tools.find((name) => /^mcp__.+__list$/.test(name));
    if (!list)
      return {
        say: 'I have no tool that can reach the team’s notes.',
        note: 'Edit `.mcp.json` in the Files tab, then run it again.',
      };
    const { output } = yield* call(
      list,
      {},
      { note: 'The name says which server will get the call.' },
    );
    return (
      output.split('\n').find((line) => line.includes('release')) ?? 'No note mentions a release.'
    );
  },

  goals: [
    {
      label: 'Get an answer from the `notes` server',
      check: (run) =>
        outcome(
          run,
          run.calls.some(
            ({ name, result }) => name.startsWith('mcp__') && result?.output.includes('0.2.0'),
          ),
          'The harness asked the server for its tools, and passed the call on.',
          'No call reached the notes server. Add it to `.mcp.json`, and run again. Any warning is in the timeline.',
        ),
    },
  ],
  hints: [
    'Put the entry from the lesson between the inner braces of `.mcp.json`.',
    'After editing, choose “Run again with your changes” at the end of the timeline.',
  ],
  solution: {
    explanation: 'Name the server, and approve its call.',
    moves: [move.edit('.mcp.json', config({ notes: { type: 'page' } })), move.finish],
  },
  wrong: {
    'names a program to start': [
      move.edit('.mcp.json', config({ notes: { command: 'npx notes' } })),
      move.finish,
    ],
  },
});
