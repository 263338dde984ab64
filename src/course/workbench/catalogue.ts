import type { Workbench } from './workbench.ts';

const FILES = import.meta.glob<Workbench>('/content/lessons/**/*.workbench.ts', {
  import: 'default',
});

/** Turns `/content/lessons/harness/the-loop/loop.workbench.ts` into `harness/the-loop/loop`. */
const idOf = (file: string) => file.replace(/^\/content\/lessons\/|\.workbench\.ts$/g, '');

/** Maps each workbench's id to its file and a function that loads it. */
export const WORKBENCHES = new Map(
  Object.entries(FILES).map(([file, load]) => [idOf(file), { file: file.slice(1), load }]),
);
