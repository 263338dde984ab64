// The names under which an exercise's work is stored. They are apart from the code that reads it,
// so that a page can ask whether there is any work without loading that code.
import { transaction } from '../database.ts';

export const WORKSPACE_FORMAT = 'dispatch-lab/workspace';

export const historyName = (exercise: string) => `history:${exercise}`;

/** Versions 1 and 2 have another name, so a tab that still runs them cannot overwrite a history. */
export const olderName = (exercise: string) => `workspace:${exercise}`;

export const hasStoredWork = (exercise: string): Promise<boolean> =>
  transaction(
    'readonly',
    async (table) => (await table.has(historyName(exercise))) || table.has(olderName(exercise)),
  );

/** The exercise whose work is stored under this name, if that is what the name is for. */
export const exerciseOf = (name: string) => /^(?:history|workspace):(.+)/.exec(name)?.[1];
