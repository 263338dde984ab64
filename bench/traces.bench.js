import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { writeSession } from './session-file.js';
import { figure, inBrowser, percentile, timed } from './support.js';

const BARE_PARSE = `const { createInterface } = require('node:readline');
createInterface({ input: require('node:fs').createReadStream(process.argv[1]) }).on('line', (line) => JSON.parse(line));`;
const REPORT_MEMORY =
  'data:text/javascript,process.on("exit", () => console.error(process.resourceUsage().maxRSS))';
/** A child inherits its parent's peak memory, so a small shell stands between. `exit` makes it fork. */
const THROUGH_SHELL = ['-c', '"$@"; exit', 'sh', process.execPath];

/** A whole process, start-up included. */
async function measure(args) {
  let result;
  const ms = await timed(
    () =>
      (result = spawnSync('sh', [...THROUGH_SHELL, '--import', REPORT_MEMORY, ...args], {
        encoding: 'utf8',
        maxBuffer: 2 ** 28,
      })),
  );
  return {
    seconds: ms / 1000,
    megabytes: (Number(result.stderr) * 1024) / 1e6,
    stdout: result.stdout,
  };
}

async function compare(path, megabytes, times) {
  const calls = writeSession(path, megabytes);
  const runs = { census: [], bare: [] };
  while (runs.bare.length < times) {
    runs.census.push(await measure(['bin/cli/main.js', 'census', path, '--json']));
    runs.bare.push(await measure(['-e', BARE_PARSE, path]));
  }
  const counted = Object.values(JSON.parse(runs.census[0].stdout).toolCalls).reduce(
    (sum, count) => sum + count,
  );
  if (counted !== calls) throw new Error(`The census counted ${counted} of ${calls} calls.`);
  const middle = (list, key) =>
    percentile(
      list.map((run) => run[key]),
      0.5,
    );
  return Object.values(runs).map((list) => ({
    seconds: middle(list, 'seconds'),
    megabytes: middle(list, 'megabytes'),
  }));
}

async function openAndScroll(page, path) {
  await page.goto('/traces/');
  const picker = page.getByLabel('Choose files');
  await picker.waitFor();
  // The longest gap between ticks of a fast timer is the longest stall.
  await page.evaluate(() => {
    let last = performance.now();
    window.longestStall = 0;
    setInterval(
      () =>
        ([window.longestStall, last] = [
          Math.max(window.longestStall, performance.now() - last),
          performance.now(),
        ]),
      4,
    );
  });
  const opening = await timed(async () => {
    await picker.setInputFiles(path);
    await page.locator('.replay-list .card').first().waitFor();
  });
  for (let jump = 1; jump <= 60; jump++) {
    await page.evaluate(
      (jump) => document.querySelector('.replay-list').scrollBy(0, jump % 3 ? 400 : 40_000),
      jump,
    );
    await page.waitForTimeout(30);
  }
  const stall = await page.evaluate(() => window.longestStall);
  const searching = await timed(async () => {
    await page.getByRole('searchbox').fill('in no step');
    await page.getByText('Found in 0 steps.').waitFor();
  });
  return { opening, stall, searching };
}

export default async () => {
  const folder = mkdtempSync(join(tmpdir(), 'traces-'));
  const path = join(folder, 'session.jsonl');
  try {
    const [census, bare] = await compare(path, 100, 5);
    const { opening, stall, searching } = await inBrowser((withPage) =>
      withPage((page) => openAndScroll(page, path)),
    );
    const [large, largeBare] = await compare(path, 1000, 1);
    return [
      {
        measure: 'Census of 100 MB',
        value: census.seconds,
        unit: 's',
        baseline: `bare parse ${figure(bare.seconds, 's')}, so ${figure(census.seconds / bare.seconds, 'times')}`,
        target: '1.5 times',
      },
      {
        measure: 'Its peak memory',
        value: census.megabytes,
        unit: 'MB',
        baseline: `bare parse ${figure(bare.megabytes, 'MB')}`,
        target: '200 MB',
      },
      {
        measure: 'Census of 1 GB',
        value: large.seconds,
        unit: 's',
        baseline: `bare parse ${figure(largeBare.seconds, 's')}`,
        target: 'about 10 times 100 MB',
      },
      {
        measure: 'Its peak memory',
        value: large.megabytes,
        unit: 'MB',
        baseline: `bare parse ${figure(largeBare.megabytes, 'MB')}`,
      },
      {
        measure: 'Longest stall while the page opens and scrolls 100 MB',
        value: stall,
        unit: 'ms',
        baseline: `it opens in ${figure(opening / 1000, 's')}`,
        target: '100 ms',
      },
      {
        measure: 'A search of 100 MB in the page',
        value: searching / 1000,
        unit: 's',
        baseline: `${figure(searching / opening, 'times')} as long as opening it`,
      },
    ];
  } finally {
    rmSync(folder, { recursive: true });
  }
};
