import { defineExercise, linesOf, met, move, soFar, unmet, type Attempt, type Call } from '#course';
import { FILES } from './installed.ts';

const WANTED = 'import fastapi';
const OURS = 'scripts/version.py';
const ANOTHER = 'src/learnpath/about.py';

/** One more file that matches and one that does not, which only a real search tells apart. */
const MORE_FILES = { [ANOTHER]: 'import fastapi\n', 'scripts/clean.py': 'import os\n' };

const linesIn = (run: Attempt, { result }: Call) =>
  (result ? linesOf(result) : []).map((line) =>
    line.trim().replace(`${run.root}/`, '').replace(/^\.\//, ''),
  );

const listsExactly = (run: Attempt, paths: string[]) =>
  run.callsTo('Bash').some((call) => linesIn(run, call).sort().join() === paths.join());

/** Says nothing about a result without our file's name in it, since that may be a look around. */
function whatIsWrongWith(run: Attempt, lines: string[]): string | undefined {
  if (!lines.some((line) => line.includes(OURS))) return undefined;
  if (lines.some((line) => line.startsWith('.venv/')))
    return 'That result includes files in `.venv`, which are installed packages and not ours.';
  const extra = lines.find((line) => line !== OURS);
  if (!extra) return 'That result gives the same file more than once.';
  return run.file(extra) === undefined
    ? `That result has the line \`${extra}\`. It should have nothing but the names of the files that match.`
    : `That result lists \`${extra}\`, which does not contain \`${WANTED}\`.`;
}

const bash = (command: string) => [move.call('Bash', { command }), move.finish];

export default defineExercise({
  title: 'Search with the shell alone',
  workspace: 'learnpath',
  files: FILES,
  tools: ['Bash'],
  tabs: ['files', 'decision'],
  prompt:
    "List the files of ours that contain 'import fastapi'. Give only their names, and nothing from .venv.",

  goals: [
    {
      label: 'Run a search that prints only the names of our matching files',
      async check(run) {
        if (listsExactly(run, [OURS])) {
          const removed = run.changedFiles.find((path) => run.file(path) === undefined);
          if (removed)
            return unmet(
              `\`${removed}\` has been removed, but the task was only to search. Press Back.`,
            );
          return listsExactly(await run.replayWith(MORE_FILES), [OURS, ANOTHER])
            ? met('That is the list that the Grep tool would have returned.')
            : unmet(
                `That is the right name. But when your commands were tried on a copy of the project with a second match, in \`${ANOTHER}\`, they did not list just those two. Search the whole project.`,
              );
        }
        const last = run.calls.at(-1);
        const problem = last && whatIsWrongWith(run, linesIn(run, last));
        if (problem) return unmet(problem);
        if (run.stopped)
          return unmet(
            'The turn has ended, and no result is that list. Press “Carry on as the model”.',
          );
        return (
          last?.result &&
          soFar(`No result so far is that list. One of our files does contain \`${WANTED}\`.`)
        );
      },
    },
  ],
  hints: [
    'With `-l`, both `grep` and `rg` print the name of each matching file, and not its lines.',
    '`rg` skips whatever `.gitignore` lists, which includes `.venv`. `grep -r` has to be told, with `--exclude-dir=.venv`.',
  ],
  solution: {
    explanation:
      'The Grep tool runs ripgrep, which is the command `rg`. So `rg -l` gives the same names, and skips the same ignored files.',
    moves: [move.call('Bash', { command: "rg -l 'import fastapi'" })],
  },
  right: {
    'excludes the folder': bash("grep -rl --exclude-dir=.venv 'import fastapi' ."),
    'filters the lines': bash("grep -r 'import fastapi' $PWD | grep -v .venv | cut -d: -f1 | uniq"),
    'looks around, then uses find': [
      ...bash('ls -a'),
      ...bash("find . -name '*.py' -not -path './.venv/*' | xargs grep -l 'import fastapi'"),
      move.reply('One file does.'),
    ],
  },
  wrong: {
    'searches for too little': bash("rg -il 'fastapi'"),
    'searches everything': bash("grep -rl 'import fastapi' ."),
    'prints the lines too': bash("rg 'import fastapi'"),
    'searches only one folder': bash("grep -rl 'import fastapi' scripts"),
    'prints the name': bash(`echo ${OURS}`),
    'deletes the packages first': bash("rm -r .venv && grep -rl 'import fastapi' ."),
  },
});
