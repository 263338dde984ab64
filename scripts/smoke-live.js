// Runs the landing page's exercise with a real model. It spends real money, within the default caps.
//   ANTHROPIC_API_KEY=… npm run smoke:live -- [MODEL] [BASE_URL]
import exercise from '../content/home.exercise.ts';
import { ExerciseSession } from '../src/course/exercise-session.ts';
import { move, perform } from '../src/course/exercise/moves.ts';
import { nodePlatform } from '../src/course/node-platform.ts';
import { listModels } from '../src/models/anthropic/client.ts';
import { liveModel } from '../src/models/anthropic/live-model.ts';
import {
  API_URL,
  CHEAP_MODEL,
  DEFAULT_CAPS,
  NOTHING_SPENT,
} from '../src/models/anthropic/options.ts';

const [wanted = CHEAP_MODEL, baseUrl = API_URL] = process.argv.slice(2);
const account = { key: process.env.ANTHROPIC_API_KEY, baseUrl };
if (!account.key) throw new Error('Set ANTHROPIC_API_KEY.');
const model = (await listModels(account)).find(({ id }) => id.startsWith(wanted));
if (!model) throw new Error(`The API lists no model ${wanted}.`);

const options = { ...account, model, caps: DEFAULT_CAPS, spent: NOTHING_SPENT };
const connection = { liveOptions: async () => options, onDraft() {}, onSpend() {} };
// In Node, Python is not isolated, so a model's commands must not reach it.
const noPython = () => Promise.reject(new Error('Python is off in this test.'));
const hosts = { ...nodePlatform.hosts, python: { run: noPython, loadRuff: noPython } };

const session = await ExerciseSession.open(exercise, {
  ...nodePlatform,
  hosts,
  liveModel: liveModel(connection),
});
await perform(session, [move.driver('live'), move.finish]);
const { goals, route } = await session.update();
const passed = goals.every(({ grade }) => grade?.met);
console.log(route ?? session.run.journal.events.at(-1).message);
console.log(
  `${passed ? 'Passed' : 'Failed'}, in ${options.spent.requests} requests, for $${options.spent.dollars.toFixed(4)}.`,
);
session.close();
process.exitCode = passed ? 0 : 1;
