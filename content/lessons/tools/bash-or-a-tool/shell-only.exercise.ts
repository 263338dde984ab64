import { defineExercise, linesOf, met, move, unmet } from '#course';
import { FILES } from './installed.ts';

export default defineExercise({
  title: 'Search with the shell alone',
  workspace: 'learnpath',
  files: FILES,
  tools: ['Bash'],
  tabs: ['decision', 'files'],
  prompt:
    "List the files of ours that contain 'import fastapi'. Give only their names, and nothing from .venv.",

  goals: [
    {
      label: 'Only the names, and only our files',
      check(run) {
        const results = run
          .succeeded('Bash')
          .flatMap(({ result }) => (result ? [linesOf(result)] : []));
        if (results.some((lines) => /^(\.\/)?scripts\/version\.py$/.test(lines.join('\n'))))
          return met('That is just what Grep would have returned.');
        const last = results.at(-1)?.join('\n');
        if (last === undefined) return undefined;
        return unmet(
          last.includes('.venv')
            ? 'Your result includes installed packages. Leave `.venv` out.'
            : 'Your result should be file names alone, and one file of ours matches.',
        );
      },
    },
  ],
  hints: [
    '`-l` makes both `grep` and `rg` print names alone.',
    '`rg` skips ignored files by itself. `grep -r` needs `--exclude-dir`.',
  ],
  solution: {
    explanation: 'The Grep tool is ripgrep with `-l`, so the same command gives the same result.',
    moves: [move.call('Bash', { command: "rg -l 'import fastapi'" })],
  },
  wrong: { 'searches everything': [move.call('Bash', { command: "grep -rl 'import fastapi' ." })] },
});
