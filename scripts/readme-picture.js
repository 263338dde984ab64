// Remakes the README's picture, by stepping a built lesson to its first permission prompt.
import { inBrowser } from '../bench/support.js';
import { Sandbox } from '../tests/e2e/support/sandbox.js';

const PICTURE = 'docs/sandbox.png';
const SETTLING_MS = 2000;

await inBrowser((withPage) =>
  withPage(async (page) => {
    const sandbox = await Sandbox.open(page, '/lessons/tools/edit-or-write/');
    await sandbox.press('Read, then Edit');
    await sandbox.play({ approve: false });
    await sandbox.tab('Decision');
    // The highlighter loads on demand, and the timeline scrolls smoothly.
    await page.waitForTimeout(SETTLING_MS);
    await sandbox.root.screenshot({ path: PICTURE });
  }),
);
console.error(`Wrote ${PICTURE}.`);
