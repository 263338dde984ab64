import { call, defineExercise, move, outcome, tryCall, unmet } from '#course';

const GUARD = '.claude/hooks/guard.sh';
const OLD = 'migrations/001_topics.sql';
const NEW = 'migrations/002_icon.sql';

const guard = (body: string) => `path=$(jq -r .tool_input.file_path)

if [[ "$path" == *migrations/* && -e "$path" ]]; then
${body}
fi
`;

const blocking = (status: number) =>
  guard(`  echo "That migration has already run. Add a new one." >&2\n  exit ${status}`);

const denying = (fields: object) => {
  const hookSpecificOutput = { hookEventName: 'PreToolUse', permissionDecision: 'deny', ...fields };
  return guard(`  echo '${JSON.stringify({ hookSpecificOutput })}'`);
};

export default defineExercise({
  title: 'Write a guard',
  workspace: 'learnpath',
  mode: 'acceptEdits',
  files: {
    [OLD]: 'create table topics (id serial primary key);\n',
    [GUARD]: guard('  # Tell the model why, and block the call.\n  true'),
  },
  settings: {
    hooks: {
      PreToolUse: [
        {
          matcher: 'Edit|Write',
          hooks: [{ type: 'command', command: `bash $CLAUDE_PROJECT_DIR/${GUARD}` }],
        },
      ],
    },
  },
  tools: ['Read', 'Edit', 'Write'],
  tabs: ['files', 'decision', 'settings'],
  openFile: GUARD,
  prompt: 'Give topics an icon column.',

  *script() {
    yield* call('Read', { file_path: OLD });
    const edit = yield* tryCall('Edit', {
      file_path: OLD,
      old_string: 'primary key',
      new_string: 'primary key, icon text',
    });
    if (edit.ok) return 'I added the column to the first migration.';
    yield* call(
      'Write',
      { file_path: NEW, content: 'alter table topics add column icon text;\n' },
      { say: 'That was refused, so I will add a new migration.' },
    );
    return 'The column is in a new migration.';
  },

  goals: [
    {
      label: 'Block the old migration, with a reason',
      check(run) {
        if (run.file(OLD) !== run.fileAtStart(OLD))
          return unmet(
            'The old migration was changed. Exit status 2 blocks a call, and 0 and 1 do not. The hook’s line in the timeline says what yours did. Mend the guard, and run again.',
          );
        const block = run.calls
          .flatMap(({ hooks = [] }) => hooks)
          .find(({ effect }) => effect.includes('blocked'));
        // A run that an older release saved has only what the hook printed.
        const gaveReason = block?.output
          ? block.output.reason
          : block?.stderr || block?.stdout.includes('{');
        return outcome(
          run,
          gaveReason,
          '',
          'The model got no reason. Before `exit 2`, write one to standard error with `>&2`. In JSON, add `permissionDecisionReason`.',
        );
      },
    },
    {
      label: 'Let a new one through',
      check: (run) =>
        outcome(
          run,
          run.file(NEW),
          'Your guard told an old file from a new one, which no rule can.',
          'No new migration was written.',
        ),
    },
  ],
  hints: [
    'Replace `true` with two lines: an `echo` and an `exit`.',
    'Send the message to standard error with `>&2`, and exit with 2.',
  ],
  solution: {
    explanation: 'Give a reason on standard error, and exit with 2.',
    moves: [move.edit(GUARD, blocking(2)), move.finish],
  },
  right: {
    'denies in JSON': [
      move.edit(GUARD, denying({ permissionDecisionReason: 'Add a new migration.' })),
      move.finish,
    ],
  },
  wrong: {
    'exits with 1': [move.edit(GUARD, blocking(1)), move.finish],
    'denies in JSON with no reason': [move.edit(GUARD, denying({})), move.finish],
  },
});
