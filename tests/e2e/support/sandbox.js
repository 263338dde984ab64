import { expect, test as base } from '@playwright/test';
import { parseAnswer } from '../../../src/course/exercise/answer-form.ts';
import { holdEditor, isEditorHeld, releaseEditor } from './editor-gate.js';

/** Fails any test whose page logs an error or sends a request off this computer. */
export const test = base.extend({
  /** Console errors that a test brings about on purpose. */
  expectedErrors: [undefined, { option: true }],
  page: async ({ page, expectedErrors }, use) => {
    await holdEditor(page);
    const problems = [];
    const note = (text) => expectedErrors?.test(text) || problems.push(text);
    page.on('console', (message) => message.type() === 'error' && note(message.text()));
    page.on('pageerror', (error) => note(error.message));
    page.on(
      'request',
      (request) =>
        /^(http:\/\/127\.0\.0\.1:|data:|blob:)/.test(request.url()) || problems.push(request.url()),
    );
    await use(page);
    expect(problems).toEqual([]);
  },
});

const DRIVERS = { scripted: 'Scripted', you: 'You', live: 'Live' };
const SCOPES = {
  '.claude/settings.json': 'Project',
  '.claude/settings.local.json': 'Local',
  '~/.claude/settings.json': 'User',
};

const shown = (text) => text.replaceAll('`', '');

async function setField(field, text) {
  if (await field.evaluate(({ tagName }) => tagName === 'SELECT')) await field.selectOption(text);
  else await field.fill(text);
}

/** One exercise on a page, worked as a learner works it. */
export class Sandbox {
  constructor(page, id) {
    this.page = page;
    this.root = page.locator(id ? `[data-exercise="${id}"]` : '[data-exercise]').first();
    this.timeline = this.root.getByRole('group', { name: 'Timeline' });
  }

  get editor() {
    releaseEditor(this.page);
    return this.root.locator('.monaco-editor');
  }

  static async open(page, path, id) {
    await page.goto(path);
    const sandbox = new Sandbox(page, id);
    await expect(sandbox.button('Reset')).toBeEnabled();
    return sandbox;
  }

  button(name) {
    return this.root.getByRole('button', { name, exact: true });
  }

  async idle() {
    await expect(this.root).toHaveAttribute('data-busy', 'false', { timeout: 90_000 });
  }

  // These two are the only ways in which the simpler moves reach a control, so that a subclass can use keys.
  click(control) {
    return control.click();
  }

  fill(field, text) {
    return field.fill(text);
  }

  async press(name) {
    await this.click(this.button(name));
    await this.idle();
  }

  async choose(name) {
    // On a phone, a long row of variants is a menu.
    const menu = this.root
      .getByRole('combobox', { name: 'Variant' })
      .filter({ has: this.page.getByRole('option', { name, exact: true }) });
    if (await menu.isVisible()) await menu.selectOption({ label: name });
    else await this.click(this.root.getByRole('radio', { name, exact: true }));
    await this.idle();
  }

  tab(name) {
    return this.root.getByRole('tab', { name }).click();
  }

  waiting() {
    return this.root.getAttribute('data-waiting');
  }

  async play({ approve = true, guesses = {} } = {}) {
    for (;;) {
      for (const card of await this.root.locator('[data-prediction]').all()) {
        const guess = guesses[await card.getAttribute('data-prediction')];
        if (guess) await this.click(card.getByRole('button', { name: shown(guess), exact: true }));
        await this.idle();
      }
      const waiting = await this.waiting();
      if (waiting === 'step') await this.press('Step');
      else if (waiting === 'approval' && approve) await this.press('Yes');
      else return;
    }
  }

  async reject(reason = '') {
    await this.press('No, and say why');
    const offered = this.root.getByRole('group', { name: 'Reasons' });
    if (reason && (await offered.getByText(shown(reason), { exact: true }).isVisible()))
      return this.press(shown(reason));
    await this.fill(this.root.getByLabel('What should the model do instead?'), reason);
    await this.press('Reject');
  }

  async show(path) {
    if (Object.hasOwn(SCOPES, path)) {
      await this.tab('Settings');
      await this.choose(SCOPES[path]);
    } else {
      await this.tab('Files');
      await this.root.locator(`[data-path="${path}"]`).click();
    }
  }

  /** Opens a file, and returns its editor. */
  async file(path) {
    await this.show(path);
    await expect(this.editor).toBeVisible();
    return this.editor;
  }

  async paste(path, text) {
    await (await this.file(path)).click();
    await this.page.keyboard.press('ControlOrMeta+A');
    await this.page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await this.page.keyboard.press('ControlOrMeta+V');
  }

  async edit(path, text) {
    if (isEditorHeld(this.page)) {
      await this.show(path);
      await this.root.locator('.editor > textarea').fill(text);
    } else await this.paste(path, text);
    await expect(this.timeline.locator('[data-kind="edit"]').last()).toContainText(
      path.replace('~', ''),
    );
    await this.idle();
  }

  /** Runs a command in the Terminal tab, and returns what it printed. */
  async shell(line) {
    await this.tab('Terminal');
    await this.idle();
    await this.root.getByLabel('Command', { exact: true }).fill(line);
    await this.root.getByLabel('Command', { exact: true }).press('Enter');
    const log = this.root.getByRole('log');
    await expect(log).toContainText(`$ ${line}`);
    await this.idle();
    return (await log.textContent()).split(`$ ${line}`).at(-1).trim();
  }

  async load(zip) {
    await this.root.getByLabel('Load a zip').setInputFiles(zip);
    await this.idle();
  }

  async turn({ calls = [], say }) {
    const form = this.root.getByRole('form', { name: 'Your response as the model' });
    const draft = (index) => form.locator('[data-draft]').nth(index);
    if (calls.length === 0) {
      await draft(0).getByRole('combobox').first().selectOption('Final answer');
      const freeText = form.getByLabel('Your answer', { exact: true });
      if (await freeText.isVisible()) await freeText.fill(say);
      else
        for (const [label, value] of Object.entries(parseAnswer(say)))
          await form.getByLabel(label, { exact: true }).fill(value);
    }
    for (const [index, { name, input }] of calls.entries()) {
      if (index > 0) await this.button('Add a parallel call').click();
      await draft(index).getByRole('combobox').first().selectOption(name);
      // The form may have been filled in with a failed call, for the learner to mend.
      for (const field of await draft(index).locator('details[open] .field').all())
        await setField(field, '');
      for (const [key, value] of Object.entries(input)) {
        const field = draft(index).getByLabel(key, { exact: true });
        const text = typeof value === 'string' ? value : JSON.stringify(value);
        if (!(await field.isVisible())) await draft(index).locator('summary').click();
        await setField(field, text);
      }
    }
    await this.press('Send');
  }

  call(name, input) {
    return this.turn({ calls: [{ name, input }] });
  }

  async say(text) {
    await this.timeline.getByRole('textbox', { name: /^(Your|Steer)/ }).fill(text);
    await this.press('Send');
  }

  async complete({ solution, variants }) {
    for (const move of solution.moves) await this.perform(move, variants);
    await expect(this.root).toContainText('Exercise complete.');
  }

  /** Makes one move of an exercise's solution. */
  async perform(move, variants) {
    switch (move.type) {
      case 'play':
        return this.play(move);
      case 'step':
        return this.press('Step');
      case 'interrupt':
        return this.press('Interrupt');
      case 'answer':
        if (move.answer.choice === 'no') return this.reject(move.answer.reason);
        return this.press(move.answer.choice === 'yes' ? 'Yes' : /^Yes, and don’t ask again/);
      case 'guess':
        return this.press(shown(move.option));
      case 'prompt':
        return this.press(`Say: “${move.text}”`);
      case 'turn':
        return this.turn(move.turn);
      case 'edit':
        return this.edit(move.path, move.text);
      case 'switch':
        return this.choose(
          DRIVERS[move.driver] ?? variants.find(({ id }) => id === move.variant).label,
        );
      case 'mode':
        await this.root
          .getByLabel('Mode', { exact: false })
          .and(this.root.getByRole('combobox'))
          .selectOption(move.mode);
        return this.idle();
      case 'replies':
        await this.root.getByRole('radio', { name: move.replies[0] }).check();
        return this.press('Answer');
      case 'rerun':
        if (!move.prompt) return this.press('Run again with your changes');
        await this.press('Edit the message');
        await this.fill(this.root.getByLabel('Message', { exact: true }), move.prompt);
        return this.press('Start again with this');
      default:
        throw new Error(`No way to make the move "${move.type}" on the page.`);
    }
  }
}

/** The bytes of the file that `start` makes the page download. */
export async function downloaded(page, start) {
  const [download] = await Promise.all([page.waitForEvent('download'), start()]);
  return Buffer.concat(await Array.fromAsync(await download.createReadStream()));
}
