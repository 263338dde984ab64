import { call, together, tryCall, type Attempt, type Steps } from '#course';

export const TEST = { command: 'bash test.sh' };
export const TOOLS = ['Read', 'Edit', 'Bash'];

export function* readBoth(): Steps<unknown> {
  return yield* together(
    ['slug.sh', 'test.sh'].map((file_path) => ({ name: 'Read', input: { file_path } })),
    {
      say: 'One test fails. I will read the script and the test.',
      note: 'Two calls in one response. Both only read, so one step runs both.',
    },
  );
}

export function* verify(): Steps<string> {
  const { ok, output } = yield* tryCall('Bash', TEST, {
    note: 'Verify: the model does not know that its edit worked until it looks.',
  });
  return ok ? 'The tests pass now.' : `I could not confirm the fix:\n${output}`;
}

export function* mendScript(): Steps<string> {
  yield* call(
    'Edit',
    { file_path: 'slug.sh', old_string: "tr ' ' '-'", new_string: "tr 'A-Z' 'a-z' | tr ' ' '-'" },
    { say: 'The script never lowers the case.', note: 'Act: one small change.' },
  );
  return yield* verify();
}

export async function isMended(run: Attempt): Promise<boolean> {
  const untouched = run.file('test.sh') === run.fileAtStart('test.sh');
  return run.stopped && untouched && (await run.shell(TEST.command)).exitCode === 0;
}
