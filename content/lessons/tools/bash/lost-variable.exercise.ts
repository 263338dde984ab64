import { defineExercise, linesOf, met, move, unmet, type Call } from '#course';

const NOT_SET = 'DATABASE is not set';
const SCRIPT = `if [ -z "$DATABASE" ]; then
  echo "${NOT_SET}" >&2
  exit 1
fi
echo "migrated" > "$DATABASE"
echo "Migrated $DATABASE"
`;

/** A script that writes something else, which tells its work from a file that was made another way. */
const MARKED = { 'migrate.sh': SCRIPT.replace('"migrated"', '"by the script"') };

const bash = (command: string) => move.call('Bash', { command });
const OPENING = [bash('export DATABASE=test.db'), bash('bash migrate.sh')];

function whatWentWrongIn({ result }: Call): string | undefined {
  const lines = result ? linesOf(result) : [];
  if (lines.includes(NOT_SET))
    return `The script printed “${NOT_SET}”, so the variable did not reach it. A script gets only the variables that are exported, or assigned directly in front of it, in the same call.`;
  const migrated = lines.find((line) => line.startsWith('Migrated '));
  return migrated && `The script printed “${migrated}”, but the project has no \`test.db\`.`;
}

export default defineExercise({
  title: 'Repair a call that lost its variable',
  workspace: 'project',
  files: { 'migrate.sh': SCRIPT },
  settings: { permissions: { allow: ['Bash'] } },
  tools: ['Bash'],
  tabs: ['files', 'sequence'],
  openFile: 'migrate.sh',
  prompt: 'Run migrate.sh with DATABASE set to test.db.',
  opening: OPENING,

  goals: [
    {
      label: 'Run `migrate.sh` so that it sees `DATABASE=test.db`',
      async check(run) {
        if (run.file('migrate.sh') !== SCRIPT)
          return unmet(
            '`migrate.sh` has been changed, but the task is to run it as it is. Press Back to undo that.',
          );
        if (run.file('test.db') !== undefined) {
          return (await run.replayWith(MARKED)).file('test.db')?.includes('by the script')
            ? met('The script got the variable, and migrated `test.db`.')
            : unmet('There is a `test.db` now, but `migrate.sh` did not write it.');
        }
        const latest = run.calls.slice(OPENING.length).at(-1);
        const problem = latest && whatWentWrongIn(latest);
        if (problem) return unmet(problem);
        return run.stopped
          ? unmet('The turn has ended, and there is no `test.db`. Press “Carry on as the model”.')
          : undefined;
      },
    },
  ],
  hints: [
    'Each call gets a new shell, so the `export` in the first call was gone by the second. Set the variable and run the script in one call.',
    'Write the assignment directly in front of `bash migrate.sh`, with no `&&` between them.',
  ],
  solution: {
    explanation:
      'An assignment directly in front of a command hands the variable to that one program. Using `export` earlier in the same call works too.',
    moves: [bash('DATABASE=test.db bash migrate.sh')],
  },
  right: {
    'uses env': [bash('env DATABASE=test.db bash migrate.sh')],
    'spells the path another way': [bash('DATABASE=./test.db bash migrate.sh')],
    'looks first, then exports': [
      bash('cat migrate.sh'),
      bash('export DATABASE="$PWD/test.db" && sh migrate.sh > /dev/null'),
    ],
    'sources the script': [bash('DATABASE=test.db; source migrate.sh'), move.reply('Done.')],
  },
  wrong: {
    'chains the assignment': [bash('DATABASE=test.db && bash migrate.sh')],
    'names another database': [bash('DATABASE=prod.db bash migrate.sh')],
    'imitates the script': [bash('echo migrated > test.db; echo Migrated test.db')],
    'writes the name into the script': [
      bash("sed -i '1i DATABASE=test.db' migrate.sh && bash migrate.sh"),
    ],
  },
});
