// One whole route, with nothing but keys: no click, no scripted focus and no typed address.
import { expect } from '@playwright/test';
import { loadOutline } from './support/exercises.js';
import { Sandbox, test } from './support/sandbox.js';

const ROUTE = 'I want the idea';
const MAX_PRESSES = 200;

test.use({ reducedMotion: 'reduce' });
test.describe.configure({ timeout: 400_000 });

/** Runs in the page. Returns the key that moves the focus towards `target`, if it is elsewhere. */
function keyTowards(target) {
  const focused = document.activeElement;
  if (focused === target) return undefined;
  if (target.type === 'radio' && focused.name === target.name) return 'ArrowRight';
  const isBefore = focused.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_PRECEDING;
  return isBefore ? 'Shift+Tab' : 'Tab';
}

async function pressByKeys(locator, last = 'Enter') {
  const { keyboard } = locator.page();
  await expect(locator).toBeEnabled();
  const target = await locator.elementHandle();
  let key = await target.evaluate(keyTowards);
  for (let presses = 0; key && presses < MAX_PRESSES; presses++) {
    await keyboard.press(key);
    key = await target.evaluate(keyTowards);
  }
  await expect(locator).toBeFocused();
  await expect(locator).toBeInViewport();
  await keyboard.press(last);
}

class KeyboardSandbox extends Sandbox {
  click(control) {
    return pressByKeys(control, 'Space');
  }

  async fill(field, text) {
    await pressByKeys(field, 'ControlOrMeta+A');
    await this.page.keyboard.type(text);
  }
}

test(`the route “${ROUTE}” can be finished by keyboard alone`, async ({ page }) => {
  await page.addInitScript(() =>
    addEventListener('pointerdown', () => console.error('A pointer was used.')),
  );
  await page.goto('/');
  const card = page.getByRole('article', { name: ROUTE });
  const onward = page.getByRole('navigation', { name: 'Routes' }).locator('p', { hasText: ROUTE });
  await pressByKeys(card.getByRole('link', { name: 'Start' }));

  for (const lesson of ['a-model-can-only-ask', 'the-loop-at-work', 'the-dispatch-pipeline']) {
    await page.waitForURL(`**/${lesson}/`);
    await pressByKeys(page.getByRole('link', { name: 'Skip to content' }));
    for (const root of await page.locator('[data-exercise]').all()) {
      const id = await root.getAttribute('data-exercise');
      await new KeyboardSandbox(page, id).complete(await loadOutline(id));
      await expect(root.locator('.sr-only[role="status"]')).not.toBeEmpty();
    }
    await pressByKeys(onward.getByRole('link'));
  }
  await expect(card).toContainText('Done');
});
