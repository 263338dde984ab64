// Remakes the README's picture, by stepping a built lesson to its first permission prompt.
import { inBrowser } from '../bench/support.js';
import { Sandbox } from '../tests/e2e/support/sandbox.js';

const PICTURE = 'docs/sandbox.png';

await inBrowser((withPage) =>
  withPage(async (page) => {
    const sandbox = await Sandbox.open(page, '/lessons/tools/edit-or-write/');
    await sandbox.play({ approve: false });
    await sandbox.tab('Decision');
    await sandbox.timeline.locator('.token').first().waitFor();
    await sandbox.root.screenshot({ path: PICTURE });
  }),
);
console.error(`Wrote ${PICTURE}.`);
