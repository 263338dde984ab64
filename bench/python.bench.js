import { statSync } from 'node:fs';
import { MISSING_WHEELS } from '../src/workspace/python/missing.ts';
import { hasWheels } from '../src/workspace/python/node-assets.ts';
import { Sandbox } from '../tests/e2e/support/sandbox.js';
import { figure, inBrowser, median, timed, timePress } from './support.js';

async function timeStart(page) {
  const sandbox = await Sandbox.open(page, '/lessons/build/endpoints-and-tests/');
  return timed(async () => {
    await sandbox.root.hover();
    await sandbox.root.getByText('Starting Python').waitFor();
    // A locator backs off to half a second between looks, which would be counted too.
    await page.waitForFunction(() => !document.querySelector('.banner progress'), null, {
      polling: 20,
    });
  });
}

export default async () => {
  if (!hasWheels()) throw new Error(MISSING_WHEELS);
  const bytes = statSync('dist/python/runtime.zip').size + statSync('dist/python/thread.js').size;

  return inBrowser((withPage) =>
    withPage(async (page) => {
      const cold = await timeStart(page);
      const again = await median(3, () => timeStart(page));
      const sandbox = new Sandbox(page);
      await sandbox.play({ approve: false });
      const first = await timePress(page, 'Yes');
      const warm = await median(
        5,
        async () => (await sandbox.press('Back'), timePress(page, 'Yes')),
      );
      await sandbox.timeline.getByText('1 failed, 7 passed').waitFor();
      return [
        { measure: 'Python’s download', value: bytes / 1e6, unit: 'MB', target: '12 MB' },
        { measure: 'Cold start: download, boot and imports', value: cold / 1000, unit: 's' },
        {
          measure: 'A start on a later visit',
          value: again / 1000,
          unit: 's',
          baseline: `${figure(again / cold, 'times')} the cold start`,
          target: '4 s',
        },
        {
          measure: 'A warm run of the build’s 8 tests',
          value: warm / 1000,
          unit: 's',
          baseline: `the first run, ${figure(first / 1000, 's')}`,
          target: '1.5 s',
        },
      ];
    }),
  );
};
