import { call, defineExercise, move, outcome, type Attempt } from '#course';

const LOG = 'calls.jsonl';

const logging = (command: string) => ({
  hooks: { PostToolUse: [{ matcher: '*', hooks: [{ type: 'command', command }] }] },
});

function loggedTools(run: Attempt): string[] {
  try {
    return (run.file(LOG) ?? '')
      .split('\n')
      .filter(Boolean)
      .map((line) => JSON.parse(line).tool_name);
  } catch {
    return [];
  }
}

export default defineExercise({
  title: 'Log every call',
  workspace: 'learnpath',
  mode: 'acceptEdits',
  settings: logging(''),
  tools: ['Read', 'Edit', 'Grep', 'Bash'],
  tabs: ['settings', 'files', 'decision'],
  openFile: LOG,
  prompt: 'Rename the project to Paths in the README.',

  *script() {
    yield* call(
      'Grep',
      { pattern: 'Learnpath' },
      { note: 'Once a call has run, its hooks show on its card.' },
    );
    yield* call('Read', { file_path: 'README.md' });
    yield* call('Edit', {
      file_path: 'README.md',
      old_string: '# Learnpath',
      new_string: '# Paths',
    });
    yield* call('Bash', { command: 'cat README.md' });
    return 'The README has the new name.';
  },

  goals: [
    {
      label: `Every call is a line of \`${LOG}\``,
      check(run) {
        const [logged, made] = [loggedTools(run), run.calls.map(({ name }) => name)];
        return outcome(
          run,
          run.stopped && made.length > 0 && logged.join() === made.join(),
          'The harness ran your hook after every call.',
          `The log has ${logged.length} lines of JSON for ${made.length} calls. Mend the hook, and run again.`,
        );
      },
    },
  ],
  hints: [
    '`cat` with no file copies its standard input.',
    '`>` replaces a file, and `>>` adds to it.',
    'A hook starts in the agent’s directory. `$CLAUDE_PROJECT_DIR` is always the project.',
  ],
  solution: {
    explanation: 'The input is already one line of JSON, so appending it is enough.',
    moves: [move.settings(logging(`cat >> $CLAUDE_PROJECT_DIR/${LOG}`)), move.finish],
  },
  wrong: { 'overwrites the log': [move.settings(logging(`cat > ${LOG}`)), move.finish] },
});
