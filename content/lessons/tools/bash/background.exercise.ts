import { defineExercise, field, met, move, unmet } from '#course';

const BUILD = { command: 'bash build.sh' };

export default defineExercise({
  title: 'Start it and carry on',
  workspace: 'project',
  files: { 'build.sh': 'sleep 300\necho "Built 3 packages"\n', 'CHANGES.md': '- Faster builds\n' },
  settings: { permissions: { allow: ['Bash'] } },
  tools: ['Bash', 'Read', 'TaskOutput', 'TaskStop'],
  tabs: ['sequence', 'files'],
  openFile: 'build.sh',
  prompt:
    'Run bash build.sh, which takes five minutes. Read CHANGES.md while it runs, then get the build’s output.',

  goals: [
    {
      label: 'Read while the build runs',
      check(run) {
        const start = run.calls.findIndex(
          (call) => field(call, 'command').includes('build.sh') && call.result,
        );
        if (start === -1) return undefined;
        if (!Object(run.calls[start]?.input).run_in_background)
          return unmet(
            'That call waited for the build, so the agent sat idle for minutes. Go back, and set `run_in_background`.',
          );
        return run.calls.slice(start).some(({ result }) => result?.output.includes('Faster builds'))
          ? met('')
          : undefined;
      },
    },
    {
      label: 'Collect its output',
      check(run) {
        const waits = run.succeeded('TaskOutput');
        if (waits.some(({ result }) => result?.output.includes('Built')))
          return met('The build ran while you did something else.');
        return waits.length > 0
          ? unmet('TaskOutput waited, and the job is still running. Give it a longer `timeout`.')
          : undefined;
      },
    },
  ],
  hints: [
    '`run_in_background` is under Optional.',
    'TaskOutput takes the job’s id. It waits 30 seconds unless you set `timeout`, in milliseconds.',
  ],
  solution: {
    explanation: 'Start the job in the background, do the other work, then wait for it.',
    moves: [
      move.call('Bash', { ...BUILD, run_in_background: true }),
      move.call('Read', { file_path: 'CHANGES.md' }),
      move.call('TaskOutput', { task_id: 'job-1', timeout: 300_000 }),
    ],
  },
  wrong: { 'waits in the foreground': [move.call('Bash', BUILD)] },
});
