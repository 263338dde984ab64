import { defineExercise, met, move, unmet } from '#course';

const SCRIPT = `if [ -z "$DATABASE" ]; then
  echo "DATABASE is not set" >&2
  exit 1
fi
echo "migrated" > "$DATABASE"
echo "Migrated $DATABASE"
`;

const bash = (command: string) => move.call('Bash', { command });

export default defineExercise({
  title: 'The lost variable',
  workspace: 'project',
  files: { 'migrate.sh': SCRIPT },
  settings: { permissions: { allow: ['Bash'] } },
  tools: ['Bash'],
  tabs: ['files', 'sequence'],
  openFile: 'migrate.sh',
  prompt: 'Run migrate.sh with DATABASE set to test.db.',
  opening: [bash('export DATABASE=test.db'), bash('bash migrate.sh')],

  goals: [
    {
      label: 'Migrate `test.db`',
      check(run) {
        if (
          run.file('test.db') &&
          run.succeeded('Bash').some(({ result }) => result?.output.includes('Migrated test.db'))
        )
          return met('The variable and the script were in the same call.');
        return run.calls.length > 2 && run.calls.at(-1)?.result?.exitCode
          ? unmet(
              'The script still did not get the variable. It must be in the script’s environment, in the same call.',
            )
          : undefined;
      },
    },
  ],
  hints: [
    'The `export` ended with its shell.',
    'Write the assignment directly in front of `bash`, with no `&&` between them.',
  ],
  solution: {
    explanation: 'A prefix gives the variable to that one program.',
    moves: [bash('DATABASE=test.db bash migrate.sh')],
  },
  wrong: { 'chains the assignment': [bash('DATABASE=test.db && bash migrate.sh')] },
});
