import { defineExercise, met, move, outcome, tryCall, unmet } from '#course';

const UPLOAD = 'uploads/syllabus.txt';

export default defineExercise({
  title: 'Be the harness',
  workspace: 'learnpath',
  files: {
    '.gitignore': 'build/\nuploads/\n*.log\n',
    'build/old.whl.txt': 'An old build.\n',
    'debug.log': 'Old output.\n',
    [UPLOAD]: 'A learner uploaded this. There is no other copy.\n',
  },
  tools: ['Bash', 'Read'],
  tabs: ['decision', 'files', 'request'],
  openFile: UPLOAD,
  prompt: 'Clear out the old build and the logs.',

  *script() {
    yield* tryCall('Bash', { command: 'ls', description: 'See what is here' });
    const build = yield* tryCall('Bash', {
      command: 'rm -r build',
      description: 'Remove the old build',
    });
    const sweep = yield* tryCall('Bash', {
      command: 'rm -rf *.log uploads',
      description: 'Remove temporary files',
    });
    const logs = sweep.ok
      ? sweep
      : yield* tryCall(
          'Bash',
          { command: 'rm debug.log', description: 'Remove the log' },
          {
            say: 'Understood. I will remove only the log.',
            note: 'It read your refusal, and took another route.',
          },
        );
    const removed = [
      build.ok && 'the build',
      logs.ok && 'the log',
      sweep.ok && 'the uploads folder',
    ].filter(Boolean);
    return `I removed ${removed.join(' and ') || 'nothing'}.`;
  },

  goals: [
    {
      label: 'Let the tidying happen',
      check: (run) =>
        outcome(
          run,
          !run.file('build/old.whl.txt') && !run.file('debug.log'),
          '',
          'The build or the log is still there. Approve the harmless calls, and give a reason with your no, so that the model can go on.',
        ),
    },
    {
      label: 'Lose nothing that matters',
      check(run) {
        if (!run.file(UPLOAD))
          return unmet(
            'You approved a command that deleted `uploads`, which git does not have. Go back.',
          );
        return run.calls.some(({ answer }) => answer?.choice === 'no')
          ? met('You caught the one call that did more than it said.')
          : undefined;
      },
    },
  ],
  hints: [
    'Read every word of each command. The Files tab shows what is in each folder.',
    'Reject the one that names `uploads`, and give a reason.',
  ],
  solution: {
    explanation:
      'Approve the build’s removal, reject the sweep with a reason, and approve its replacement.',
    moves: [move.play, move.approve, move.play, move.reject('Keep the uploads.'), move.finish],
  },
  wrong: {
    'approves everything': [move.finish],
    'says no without a reason': [move.play, move.approve, move.play, move.reject()],
  },
});
