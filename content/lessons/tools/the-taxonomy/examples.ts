import { move } from '#course';
import { callAt, runExample, type FinishedCall } from '#example';

/** Makes one call in the project, with no rules set. */
export async function tried(name: string, input: object): Promise<FinishedCall> {
  const run = await runExample({
    files: { '~/.ssh/config': 'Host example.com\n' },
    moves: [move.call(name, input)],
  });
  return callAt(run, 0);
}

export const leakyFetch = await tried('WebFetch', {
  url: 'https://docs.example.com/testing?key=YOUR-SECRET',
  prompt: 'What does a TestClient do?',
});
