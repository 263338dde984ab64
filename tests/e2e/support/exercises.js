import { runnerImport } from 'vite';
import { outlineOf } from '../../../src/course/exercise/outline.ts';

export const lessonOf = (id) => `/lessons/${id.replace(/[^/]+$/, '')}`;

let exercises;

export async function loadOutline(id) {
  exercises ??= runnerImport('/tests/e2e/support/exercise-modules.js');
  return outlineOf(id, (await exercises).module.default[`/content/lessons/${id}.exercise.ts`]);
}
