import { execFileSync } from 'node:child_process';
import { createServer } from 'vite';
import { HARNESS_KEY, serialiseHarnessFile } from '../src/storage/harness-file.ts';
import { Workbench } from '../tests/e2e/support/workbench.js';
import { figure, inBrowser, median, timed } from './support.js';

/** From a click on "Run the checks" until the results are laid out, timed inside the page. */
async function timeChecks({ root }) {
  const time = await root.evaluate(async (root) => {
    const done = new Promise((resolve) => {
      const observer = new MutationObserver(
        () => !root.dataset.running && resolve(observer.disconnect()),
      );
      observer.observe(root, { attributeFilter: ['data-running'] });
    });
    const start = performance.now();
    root.querySelector('[data-run]').click();
    await done;
    root.getBoundingClientRect();
    return performance.now() - start;
  });
  if (!(await root.getByText('Every check passes.').isVisible()))
    throw new Error(`The reference did not pass:\n${await root.getByRole('tabpanel').innerText()}`);
  return time;
}

/** The cold run starts the worker too. The warm ones have the editor beside them, as a learner's do. */
async function inPage(page, id, source) {
  await page.addInitScript(
    ([key, text]) => localStorage.setItem(key, text),
    [HARNESS_KEY, serialiseHarnessFile({ source, startedAt: id })],
  );
  const workbench = await Workbench.open(page, id);
  const cold = await timeChecks(workbench);
  await workbench.focus();
  await page.waitForLoadState('networkidle');
  return { cold, warm: await median(7, () => timeChecks(workbench)) };
}

/** The least that one check would cost in real Node: a process for a TypeScript program that is empty. */
const startNode = () =>
  execFileSync(process.execPath, ['--input-type=module-typescript', '-e', '']);

/** The catalogue finds its files through Vite, so Node cannot import it alone. */
async function loadSteps() {
  const server = await createServer({
    configFile: false,
    logLevel: 'error',
    server: { middlewareMode: true, ws: false, watch: null },
    optimizeDeps: { noDiscovery: true },
  });
  try {
    const { WORKBENCHES } = await server.ssrLoadModule('/src/course/workbench/catalogue.ts');
    const steps = await Promise.all(
      [...WORKBENCHES].map(async ([id, { load }]) => ({ id, ...(await load()) })),
    );
    return steps.sort((a, b) => a.earlierChecks.length - b.earlierChecks.length);
  } finally {
    await server.close();
  }
}

export default async () => {
  const steps = await loadSteps();
  return inBrowser(async (withPage) => {
    const rows = [];
    for (const { id, title, reference, checks, earlierChecks } of steps) {
      const { cold, warm } = await withPage((page) => inPage(page, id, reference));
      const count = checks.length + earlierChecks.length;
      const start = await median(7, () => timed(startNode));
      if (rows.length === 0)
        rows.push({ measure: `${title}, with an empty cache`, value: cold, unit: 'ms' });
      rows.push({
        measure: `${title}: ${count} checks`,
        value: warm,
        unit: 'ms',
        baseline: `${count} starts of Node, ${figure(count * start, 'ms')}`,
        target: '1,000 ms',
      });
    }
    return rows;
  });
};
