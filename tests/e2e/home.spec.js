import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { PROGRESS_KEY, serialiseProgress } from '../../src/storage/progress.ts';
import { expectAccessible } from './support/accessibility.js';
import { Sandbox, test } from './support/sandbox.js';
import { PAGES } from './support/site.js';

const FIRST_LESSON = '/lessons/loop/a-model-can-only-ask/';
const REASON = 'No, call it "Study Hub"';

const run = (page) => page.getByRole('figure', { name: 'A coding agent’s run' });
const arrows = (page) => run(page).getByRole('listitem');
const prompt = (page) => run(page).getByRole('group', { name: 'Permission prompt' });
const outcome = (page) => run(page).getByRole('group', { name: 'What happened' });
const press = (page, name) => run(page).getByRole('button', { name, exact: true }).click();
const route = (page, name) => page.getByRole('article', { name });

/** Stores progress in which the lessons that have these numbers are complete, and reloads. */
async function complete(page, ...numbers) {
  const completed = {};
  for (const number of numbers) {
    const ids = await page
      .locator(`#course [data-number="${number}"]`)
      .getAttribute('data-requires');
    for (const id of ids.split(' ')) completed[id] = '2026-01-01';
  }
  await page.evaluate(
    ([key, text]) => localStorage.setItem(key, text),
    [PROGRESS_KEY, serialiseProgress(completed)],
  );
  await page.reload();
}

test.beforeEach(({ page }) => page.goto('/'));

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('the run is waiting at its permission prompt', async ({ page }) => {
    await expect(arrows(page)).toHaveText([
      /Grep\(.*allowed: it only reads/s,
      /1 file/,
      /Read\(main\.py\).*allowed: it only reads/s,
      /8 lines/,
      /Edit\(main\.py\).*asks you: it changes a file/s,
    ]);
    await expect(prompt(page)).toContainText('+ app = FastAPI(title="Learnpath")');
    await expect(run(page)).toContainText('choices are scripted');
  });
});

test('Yes goes on to the end, and leads into the first lesson', async ({ page }) => {
  await press(page, 'Yes');
  await expect(arrows(page)).toContainText(['you said yes', 'changed main.py', 'Bash(git diff)']);
  await expect(outcome(page)).toContainText('main.py has changed.');
  await expect(prompt(page)).toHaveCount(0);
  await outcome(page).getByRole('link', { name: 'lesson 1.1' }).click();
  await expect(page).toHaveURL(FIRST_LESSON);
});

test('by keyboard, No sends a refusal to the model, and the learner can try again', async ({
  page,
}) => {
  await run(page).getByRole('button', { name: 'No', exact: true }).press('Enter');
  await expect(arrows(page).last()).toContainText('The user rejected this call');
  await expect(outcome(page)).toContainText('Your files have not changed. The model only asked');
  await expect(outcome(page)).toBeFocused();

  for (const key of ['Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
  await expect(prompt(page)).toBeFocused();
  await expect(arrows(page)).toHaveCount(5);
});

test('the script acts on a reason, and every state is accessible and still', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await press(page, REASON);
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
  await expect(prompt(page)).toContainText('+ app = FastAPI(title="Study Hub")');
  await expectAccessible(page, 'main');
  await press(page, 'Yes');
  await expect(outcome(page)).toContainText('The API now has the title "Study Hub"');
  await expectAccessible(page, 'main');
});

test('the run answers even if no script file has arrived', async ({ page }) => {
  await page.route('**/*.js', () => undefined);
  await page.reload({ waitUntil: 'commit' });
  await press(page, 'Yes');
  await expect(outcome(page)).toContainText('main.py has changed.');
});

test('the full sandbox is one link away, which says when it holds saved work', async ({ page }) => {
  await page.getByRole('link', { name: 'Open this run in the full sandbox' }).click();
  const sandbox = new Sandbox(page, 'home');
  await sandbox.press('Step');
  await sandbox.play({ approve: false });
  await sandbox.reject('Call it "Study Hub"');
  await sandbox.play();

  await page.goto('/');
  await page.getByRole('link', { name: 'Continue your saved run' }).click();
  await expect(sandbox.root).toContainText('Exercise complete.');
  await expect(sandbox.timeline).toContainText('The API now has the title "Study Hub"');
});

test('routes and the course follow the learner’s progress', async ({ page }) => {
  const idea = route(page, 'I want the idea');
  await expect(idea).toContainText(/3 lessons · \d+ (h|min)/);
  await expect(idea.getByRole('link', { name: 'Start' })).toHaveAttribute('href', FIRST_LESSON);

  await complete(page, '1.1', '1.2', '3.1');
  await expect(idea.getByRole('link', { name: 'Done' })).toBeVisible();
  await expect(page.locator('#course > li').first()).toContainText('2/3 done');
  await expect(page.getByRole('link', { name: 'Continue the course' })).toHaveAttribute(
    'href',
    '/lessons/loop/be-the-model/',
  );

  const user = route(page, 'I use Claude Code');
  await user.getByText('The lessons on this route').click();
  await expect(user.getByRole('img', { name: 'completed' })).toHaveCount(2);
  await expectAccessible(page, 'main');
  await user.getByRole('link', { name: 'Continue with lesson 2.4' }).click();
  await expect(page).toHaveURL('/lessons/tools/edit-or-write/');
});

test('a route can be followed from the foot of each lesson to its end', async ({ page }) => {
  const ourRoute = page
    .getByRole('navigation', { name: 'Routes' })
    .locator('p', { hasText: 'I want the idea' });
  await route(page, 'I want the idea').getByRole('link', { name: 'Start' }).click();
  await expect(page).toHaveURL(FIRST_LESSON);
  await ourRoute.getByRole('link', { name: '1.2' }).click();
  await ourRoute.getByRole('link', { name: '3.1' }).click();
  await expect(ourRoute).toContainText('ends here');
  await ourRoute.getByRole('link').click();
  await expect(page.getByRole('heading', { name: 'The whole course' })).toBeInViewport();
});

test('there is no sidebar, but a phone has the menu, and the prompt on its first screen', async ({
  page,
}) => {
  const menu = page.getByRole('navigation', { name: 'Main' });
  await expect(menu.getByRole('link')).toHaveCount(0);

  await page.setViewportSize({ width: 390, height: 844 });
  await expect(prompt(page)).toBeInViewport({ ratio: 1 });
  await page.getByRole('button', { name: 'Menu' }).click();
  await menu.getByRole('link', { name: 'Traces' }).click();
  await expect(page).toHaveURL('/traces/');
});

test('a problem with saving progress is shown', async ({ page }) => {
  await page.evaluate((key) => localStorage.setItem(key, '{ nope'), PROGRESS_KEY);
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('Your progress is not being saved.');
});

test('every page gives a link its description and a picture of the stated size', async ({
  page,
  request,
}) => {
  const contentOf = (property) =>
    page.locator(`meta[property="${property}"]`).getAttribute('content');
  const png = await (await request.get(await contentOf('og:image'))).body();
  const size = [png.readUInt32BE(16), png.readUInt32BE(20)].map(String);
  expect(size).toEqual([await contentOf('og:image:width'), await contentOf('og:image:height')]);

  for (const path of PAGES) {
    const html = readFileSync(`dist${path}index.html`, 'utf8');
    for (const tag of ['og:description', 'og:image', 'twitter:description', 'twitter:image'])
      expect(html.includes(`"${tag}" content="`), `${path} has ${tag}`).toBe(true);
  }
});
