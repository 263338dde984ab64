import { runnerImport } from 'vite';
import { outlineOf } from '../../../src/course/exercise/outline.ts';

export const lessonOf = (id) => `/lessons/${id.replace(/[^/]+$/, '')}`;

export async function loadOutline(id) {
  // An exercise may use Vite's `?raw`, which Node alone cannot import.
  const { module } = await runnerImport(`/content/lessons/${id}.exercise.ts`);
  return outlineOf(id, module.default);
}
