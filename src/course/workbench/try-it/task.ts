import type { Steps } from '../model-script.ts';
import type { FileTexts } from '../record.ts';
import type { Turn } from './turn.ts';

/** A task that Try it offers, with the script that stands in for a model on it. */
export interface Task {
  text: string;
  /** What there is to see when it runs, in a sentence. */
  shows: string;
  /** The id of the first workbench at which it makes sense. */
  since: string;
  /** The id of a later workbench that offers it first. */
  opens?: string;
  /** Files that it needs besides the project's own. A path may lead out of the project. */
  files?: FileTexts;
  /** Returns the model's answer. If it makes no call, it can be a plain function. */
  script(turn: Turn): Steps<string> | string;
}

export type Offer = Pick<Task, 'text' | 'shows'>;

/** The tasks that fit a workbench, the newest first. `earlier` has the ids before it, in order. */
export function offersAt(tasks: readonly Task[], id: string, earlier: string[]): Offer[] {
  const openers = tasks.filter(({ opens }) => opens === id);
  const fitting = [...earlier, id]
    .toReversed()
    .flatMap((step) => tasks.filter(({ since }) => since === step));
  return [...new Set([...openers, ...fitting])].map(({ text, shows }) => ({ text, shows }));
}
