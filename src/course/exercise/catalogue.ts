const FILES = import.meta.glob<unknown>('/content/**/*.exercise.ts', { import: 'default' });

/** content/lessons/tools/edit/repair.exercise.ts has the id tools/edit/repair. */
const idOf = (file: string) => file.replace(/^\/content\/(lessons\/)?|\.exercise\.ts$/g, '');

/** Every exercise by id, each loaded on first need. */
export const EXERCISES = new Map(
  Object.entries(FILES).map(([file, load]) => [idOf(file), { file: file.slice(1), load }]),
);
