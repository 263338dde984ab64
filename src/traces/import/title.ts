import { Preview } from './preview.ts';

const MAX_TITLE_LENGTH = 100;

/**
 * A session is named after the first thing that the user asked of the model. A command such as
 * `/clear` or `/model` asks it nothing, so a command stays the title only if a response follows it.
 */
export class Title {
  text = '';
  #isSettled = false;

  notePrompt(text: string, isCommand: boolean): void {
    if (this.#isSettled || !text.trim()) return;
    this.text = new Preview(MAX_TITLE_LENGTH).text(text.trim().replace(/\s+/g, ' '));
    this.#isSettled = !isCommand;
  }

  noteResponse(): void {
    this.#isSettled = this.text !== '';
  }
}
