const FILES = import.meta.glob<unknown>('/content/**/*.exercise.ts', { import: 'default' });

/** Turns `/content/lessons/tools/edit/repair.exercise.ts` into the id `tools/edit/repair`. */
const idOf = (file: string) => file.replace(/^\/content\/(lessons\/)?|\.exercise\.ts$/g, '');

/** Maps each exercise's id to its file and a function that loads it. */
export const EXERCISES = new Map(
  Object.entries(FILES).map(([file, load]) => [idOf(file), { file: file.slice(1), load }]),
);
