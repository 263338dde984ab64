import { Sandbox } from '../tests/e2e/support/sandbox.js';
import { scriptBytes } from '../tests/e2e/support/scripts.js';
import { PAGES } from '../tests/e2e/support/site.js';
import { figure, inBrowser, median, percentile, timePress } from './support.js';

const LESSON = '/lessons/tools/edit-or-write/';

async function open(page, path) {
  await page.goto(path, { waitUntil: 'networkidle' });
  return new Sandbox(page);
}

/** Every step of the lesson and back again, five times. The first pass loads things, and is left out. */
async function stepsAndBacks(page) {
  const sandbox = await open(page, LESSON);
  await sandbox.file('src/learnpath/main.py');
  const [steps, backs] = [[], []];
  for (let pass = 0; pass < 6; pass++) {
    let count = 0;
    for (let waiting = 'step'; waiting !== 'prompt'; waiting = await sandbox.waiting(), count++) {
      const time = await timePress(page, waiting === 'step' ? 'Step' : 'Yes');
      if (pass > 0) steps.push(time);
      await page.waitForTimeout(100);
    }
    while (count-- > 0) {
      const time = await timePress(page, 'Back');
      if (pass > 0) backs.push(time);
      await page.waitForTimeout(100);
    }
  }
  return { steps, backs };
}

async function timeTwentyCalls(sandbox) {
  await sandbox.say('Read(README.md)\n'.repeat(20));
  const times = [];
  while (times.length < 41) times.push(await timePress(sandbox.page, 'Step'));
  return times;
}

async function runOf(page, calls) {
  const sandbox = await open(page, '/playground/');
  await sandbox.tab('Decision');
  for (let made = 0; made < calls; made += 20) await timeTwentyCalls(sandbox);
  return sandbox;
}

/** The median step of each run's next 80 calls. They take turns, so that drift affects both. */
async function shortAndLong(shortPage, longPage) {
  const runs = [await runOf(shortPage, 60), await runOf(longPage, 960)];
  const times = [[], []];
  for (const index of [0, 1, 1, 0, 0, 1, 1, 0])
    times[index].push(...(await timeTwentyCalls(runs[index])));
  return times.map((steps) => percentile(steps, 0.5));
}

export default () =>
  inBrowser(async (withPage) => {
    const sizes = new Map();
    for (const path of PAGES)
      sizes.set(path, (await withPage((page) => scriptBytes(page, path))) / 1000);
    const first = await median(5, () =>
      withPage(async (page) => (await open(page, LESSON), timePress(page, 'Step'))),
    );
    const { steps, backs } = await withPage(stepsAndBacks);
    const [short, long] = await withPage((one) => withPage((other) => shortAndLong(one, other)));
    return [
      {
        measure: 'JavaScript before interaction, heaviest page, gzipped',
        value: Math.max(...sizes.values()),
        unit: 'kB',
        baseline: `a page of prose, ${figure(sizes.get('/reference/glossary/'), 'kB')}`,
        target: '150 kB',
      },
      {
        measure: 'A first step, once the page has loaded',
        value: first,
        unit: 'ms',
        target: '1,000 ms',
      },
      {
        measure: 'A later step, 95th percentile',
        value: percentile(steps, 0.95),
        unit: 'ms',
        baseline: `median ${figure(percentile(steps, 0.5), 'ms')}`,
        target: '50 ms',
      },
      {
        measure: 'Back, 95th percentile',
        value: percentile(backs, 0.95),
        unit: 'ms',
        baseline: `median ${figure(percentile(backs, 0.5), 'ms')}`,
        target: '50 ms',
      },
      {
        measure: 'A step at 1,000 calls',
        value: long,
        unit: 'ms',
        baseline: `at 100 calls, ${figure(short, 'ms')}`,
        target: 'no more',
      },
    ];
  });
