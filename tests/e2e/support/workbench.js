import { expect } from '@playwright/test';
import { isEditorHeld, releaseEditor } from './editor-gate.js';

/** One workbench on a page, worked as a learner works it. */
export class Workbench {
  constructor(page, id) {
    this.page = page;
    this.root = page.locator(`[data-workbench="${id}"]`);
    this.failure = this.root.locator('[data-status="failed"]');
  }

  get editor() {
    releaseEditor(this.page);
    return this.root.locator('.monaco-editor[data-uri$="agent.ts"]');
  }

  static async open(page, id) {
    await page.goto(`/lessons/${id.replace(/[^/]+$/, '')}`);
    const workbench = new Workbench(page, id);
    await expect(workbench.button('Run the checks')).toBeEnabled();
    return workbench;
  }

  button(name) {
    return this.root.getByRole('button', { name, exact: true });
  }

  press(name) {
    return this.button(name).first().click();
  }

  /** Waits for Monaco to take over from the plain text area, and puts the focus in it. */
  async focus() {
    await this.root.hover();
    await this.editor.click();
  }

  /** Pastes over the whole file. Typing would have Monaco indent it and close its brackets. */
  async write(source) {
    if (isEditorHeld(this.page)) return this.root.locator('.editor > textarea').fill(source);
    await this.focus();
    await this.page.evaluate((text) => navigator.clipboard.writeText(text), source);
    await this.page.keyboard.press('ControlOrMeta+A');
    await this.page.keyboard.press('ControlOrMeta+V');
  }
}
