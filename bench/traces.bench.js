import { deepStrictEqual } from 'node:assert';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { writeFolder, writeSession } from './session-file.js';
import { figure, inBrowser, percentile, timed } from './support.js';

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
  if (result.status !== 0) throw new Error(result.stderr);
  return {
    seconds: ms / 1000,
    megabytes: (Number(result.stderr) * 1024) / 1e6,
    stdout: result.stdout,
  };
}

/** Every generated request has this many output tokens. */
const OUTPUT_TOKENS = 20;

function checkCounts(stdout, { calls, requests }) {
  const { toolCalls, tokens, skippedLines, refused, warnings } = JSON.parse(stdout);
  const counted = Object.values(toolCalls).reduce((sum, count) => sum + count);
  deepStrictEqual(
    [counted, tokens.output, skippedLines, refused, warnings],
    [calls, requests * OUTPUT_TOKENS, 0, [], []],
  );
}

/** Runs the census and its baselines in turns, so that a busy machine slows them alike. */
async function compare(path, expected, times) {
  const runs = { census: [], stream: [], sync: [] };
  while (runs.census.length < times) {
    runs.census.push(await measure(['bin/cli/main.js', 'census', path, '--json']));
    for (const reader of ['stream', 'sync'])
      runs[reader].push(await measure(['bench/bare-parse.js', reader, path]));
    checkCounts(runs.census.at(-1).stdout, expected);
  }
  const summarize = (list) => ({
    seconds: percentile(
      list.map(({ seconds }) => seconds),
      0.5,
    ),
    megabytes: Math.max(...list.map(({ megabytes }) => megabytes)),
  });
  return Object.values(runs).map(summarize);
}

function rowsOf(what, [census, stream, sync], targets) {
  const against = (name, { seconds }) =>
    `${name} ${figure(seconds, 's')}, so ${figure(census.seconds / seconds, 'times')}`;
  return [
    {
      measure: `Census of ${what}`,
      value: census.seconds,
      unit: 's',
      baseline: `${against('a stream', stream)}; ${against('blocking reads', sync)}`,
      target: targets.time,
    },
    {
      measure: 'Its peak memory',
      value: census.megabytes,
      unit: 'MB',
      baseline: `a stream ${figure(stream.megabytes, 'MB')}`,
      target: targets.memory,
    },
  ];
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
    const ofFile = await compare(path, writeSession(path, 100), 7);
    const projects = join(folder, 'projects');
    const ofFolder = await compare(projects, writeFolder(projects, 1000), 3);
    const { opening, stall, searching } = await inBrowser((withPage) =>
      withPage((page) => openAndScroll(page, path)),
    );
    return [
      ...rowsOf('a 100 MB file', ofFile, { time: '1.4 times', memory: '200 MB' }),
      ...rowsOf('a 1 GB folder', ofFolder, { time: '1.0 times', memory: '300 MB' }),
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
