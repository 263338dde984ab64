import {
  callOrRevise,
  met,
  together,
  tryCall,
  unmet,
  type Attempt,
  type CallResult,
  type Grade,
  type Steps,
} from '#course';

export const TEST = { command: 'bash test.sh' };
export const TOOLS = ['Read', 'Edit', 'Bash'];
export const ONE_COMMAND = 'Use one tr command, not two.';

const replacingTr = (new_string: string) => ({
  file_path: 'slug.sh',
  old_string: "tr ' ' '-'",
  new_string,
});

export function* readBoth(): Steps<unknown> {
  return yield* together(
    ['slug.sh', 'test.sh'].map((file_path) => ({ name: 'Read', input: { file_path } })),
    {
      say: 'The tests fail. I will read the script and its tests.',
      note: 'This response holds two calls. Neither changes anything, so the harness runs them at the same time.',
    },
  );
}

export function* mendScript(): Steps<unknown> {
  return yield* callOrRevise(
    'Edit',
    replacingTr("tr 'A-Z' 'a-z' | tr ' ' '-'"),
    {
      say: 'The script never turns capitals into small letters, so I will add that.',
      note: 'The model now knows enough to act, so it asks for one small change.',
    },
    {
      reason: ONE_COMMAND,
      input: replacingTr("tr 'A-Z ' 'a-z-'"),
      say: 'One `tr` can change both the capitals and the spaces, so I will do it that way.',
      note: 'Your reason reached the model as the result of its call, so it has asked for a different edit.',
    },
  );
}

export function* verify(): Steps<CallResult> {
  return yield* tryCall('Bash', TEST, {
    note: 'The model cannot tell whether its edit worked until it sees a result, so it runs the tests again.',
  });
}

export const reportOn = ({ ok, output }: CallResult) =>
  ok ? 'The tests pass now.' : `I could not confirm the fix:\n${output}`;

/** Runs the tests, and tries a title that they do not have. `advice` is for when they still fail. */
export async function gradeRepair(
  run: Attempt,
  { praise, advice }: { praise: string; advice: string },
): Promise<Grade | undefined> {
  if (!run.stopped) return undefined;
  if (run.file('test.sh') !== run.fileAtStart('test.sh'))
    return unmet(
      '`test.sh` has been changed, but it was right: the bug was in `slug.sh`. Press Back until that change is undone.',
    );
  if ((await run.shell(TEST.command)).exitCode !== 0)
    return unmet(`The agent has stopped, and a test still fails. ${advice}`);
  const slug = (await run.shell('bash slug.sh "Read And Edit"')).stdout.trim();
  if (slug !== 'read-and-edit')
    return unmet(
      `The tests pass, but \`slug.sh\` turns “Read And Edit” into “${slug}”, and not into “read-and-edit”.`,
    );
  return met(run.editedByHand('slug.sh') ? 'The tests pass, after your own edit.' : praise);
}
