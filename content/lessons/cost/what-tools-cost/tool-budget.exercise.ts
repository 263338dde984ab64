import { defineExercise, met, move, unmet } from '#course';

const BUDGET = 1300;
const SERVERS = ['forge', 'chat', 'monitor', 'calendar', 'wiki'];
const LIST = 'mcp__forge__list_issues';

export default defineExercise({
  title: 'Five servers on a budget',
  workspace: 'learnpath',
  files: {
    '.mcp.json': `${JSON.stringify({ mcpServers: Object.fromEntries(SERVERS.map((name) => [name, { type: 'page' }])) }, null, 2)}\n`,
  },
  settings: { permissions: { allow: ['mcp__forge'] } },
  tools: ['Read'],
  tabs: ['request', 'files'],
  openFile: '.mcp.json',
  prompt: 'Which issues are open on the forge?',
  variants: {
    eager: { label: 'Every definition' },
    search: { label: 'With tool search', tools: ['ToolSearch', 'Read'] },
  },

  goals: [
    {
      label: `List the issues, with definitions of at most ≈ ${BUDGET.toLocaleString('en')} tokens`,
      check(run) {
        const { tools } = run.meter.context;
        if (run.succeeded(LIST).length === 0) return undefined;
        return tools <= BUDGET
          ? met(`You got the issues while sending ≈ ${tools} tokens of definitions.`)
          : unmet(
              `You got the issues, but each request carries ≈ ${tools.toLocaleString('en')} tokens of definitions. Load fewer.`,
            );
      },
    },
  ],
  hints: [
    'Switch to “With tool search”. The deferred tools are named in its description.',
    `A keyword search loads five tools. \`select:${LIST}\` loads just one.`,
  ],
  solution: {
    explanation: 'Load the one tool that you need, then call it.',
    moves: [
      move.variant('search'),
      move.call('ToolSearch', { query: `select:${LIST}` }),
      move.call(LIST, {}),
    ],
  },
  wrong: {
    'sends every definition': [move.call(LIST, {})],
    'loads too many': [
      move.variant('search'),
      move.call('ToolSearch', { query: 'forge issues', max_results: 20 }),
      move.call(LIST, {}),
    ],
  },
});
