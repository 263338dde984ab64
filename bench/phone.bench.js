import { PAGES } from '../tests/e2e/support/site.js';
import { slowHost } from './slow-host.js';
import { figure, inBrowser, median, percentile } from './support.js';

const PHONE = {
  viewport: { width: 390, height: 844 },
  isMobile: true,
  hasTouch: true,
  serviceWorkers: 'allow',
};
const CPU_SLOWDOWN = 4;
const READING_MS = 5000;

/** Runs in the page, and notes when text is painted, what shifts, and when a finger comes down. */
function observe() {
  const seen = (window.seen = { shift: 0 });
  const watch = (type, note) =>
    new PerformanceObserver((list) => list.getEntries().forEach(note)).observe({
      type,
      buffered: true,
    });
  watch('paint', ({ startTime }) => (seen.painted = startTime));
  // On an emulated phone, Chromium takes its own first resize for input, so no shift is excused.
  watch('layout-shift', ({ value }) => seen.tapped || (seen.shift += value));
  addEventListener('pointerdown', ({ timeStamp }) => (seen.tapped ??= timeStamp), true);
}

async function open(page, path) {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
  await page.addInitScript(observe);
  await page.goto(path, { waitUntil: 'commit' });
  await page.waitForFunction(() => window.seen.painted);
}

/** The page's clock at the first frame in which `selector` has more than `count` matches. */
async function whenShown(page, selector, count = 0) {
  const time = await page.waitForFunction(
    ([selector, count]) => document.querySelectorAll(selector).length > count && performance.now(),
    [selector, count],
  );
  return time.jsonValue();
}

async function firstAnswer(page) {
  await open(page, '/');
  const answered = whenShown(page, '[data-branch]:not(#run, [hidden])');
  await page.locator('[data-shows]').first().tap();
  return answered;
}

/** Reads a page for five seconds, and then taps its first Step, if it has one. */
export async function visit(page, path) {
  page.setDefaultTimeout(30_000);
  await open(page, path);
  await page.waitForFunction((ms) => performance.now() > window.seen.painted + ms, READING_MS, {
    polling: 50,
  });
  const { painted, shift } = await page.evaluate(() => window.seen);
  const step = page
    .locator('[data-waiting="step"]')
    .getByRole('button', { name: 'Step', exact: true })
    .first();
  if ((await step.count()) === 0) return { path, painted, shift };

  const rows = '[data-exercise] .row';
  const stepped = whenShown(page, rows, await page.locator(rows).count());
  await step.tap();
  const firstStep = (await stepped) - (await page.evaluate(() => window.seen.tapped));
  return { path, painted, shift, firstStep };
}

function worst(visits, key, unit) {
  const sorted = visits.filter((visit) => key in visit).toSorted((a, b) => b[key] - a[key]);
  const middle = percentile(
    sorted.map((visit) => visit[key]),
    0.5,
  );
  const baseline = `median of ${sorted.length} pages ${figure(middle, unit)}; worst ${sorted[0].path}`;
  return { value: sorted[0][key], unit, baseline };
}

export const onSlowPhone = (work) => inBrowser(work, { host: slowHost('dist'), device: PHONE });

export default () =>
  onSlowPhone(async (withPage) => {
    const answer = await median(5, () => withPage(firstAnswer));
    const visits = [];
    for (const path of PAGES) visits.push(await withPage((page) => visit(page, path)));
    return [
      { measure: 'Text is readable', ...worst(visits, 'painted', 'ms'), target: '1,500 ms' },
      { measure: 'Layout shift while loading', ...worst(visits, 'shift', ''), target: '0' },
      { measure: 'The front page answers a tap', value: answer, unit: 'ms', target: '2,000 ms' },
      {
        measure: 'From a tap to the first step',
        ...worst(visits, 'firstStep', 'ms'),
        target: '1,000 ms',
      },
    ];
  });
