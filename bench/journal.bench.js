import 'fake-indexeddb/auto';
import { serialize } from 'node:v8';
import { DurableSession } from '../src/course/durable-session.ts';
import { defineOpenExercise } from '../src/course/exercise/exercise.ts';
import { move } from '../src/course/exercise/moves.ts';
import { nodePlatform } from '../src/course/node-platform.ts';
import { transaction } from '../src/storage/database.ts';
import { historyName } from '../src/storage/workspace/names.ts';
import { figure } from './support.js';

const exercise = defineOpenExercise({
  title: '',
  tabs: [],
  workspace: 'project',
  prompt: 'Go.',
  tools: ['Read', 'Write'],
  mode: 'acceptEdits',
  maxTurns: 10_000,
});

/** IndexedDB stores a value in the same encoding as `serialize`. */
async function megabytesAfter(calls) {
  const session = await DurableSession.open(`${calls}`, exercise, nodePlatform);
  for (let made = 0; made < calls; made += 2) {
    const file_path = `file-${made}.txt`;
    await session.act(move.call('Write', { file_path, content: 'Text' }));
    await session.act(move.call('Read', { file_path }));
  }
  const { conversation } = session.run;
  const worked = conversation.calls.filter(({ result }) => result && !result.failure).length;
  if (worked !== calls) throw new Error(`Only ${worked} of ${calls} calls worked.`);
  session.close();

  const name = historyName(`${calls}`);
  const stored = await transaction('readonly', async (table) => [
    await table.get(name),
    ...(await table.keys([name])),
    ...(await table.values([name])),
  ]);
  return stored.reduce((sum, value) => sum + serialize(value).length, 0) / 1e6;
}

export default async () => {
  const [small, large] = [await megabytesAfter(200), await megabytesAfter(2000)];
  return [
    {
      measure: 'A stored run of 2,000 calls',
      value: large,
      unit: 'MB',
      baseline: `200 calls, ${figure(small, 'MB')}, so ${figure(large / small, 'times')}`,
      target: 'about 10 times',
    },
  ];
};
