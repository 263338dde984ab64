import { EXERCISES } from '../../course/exercise/catalogue.ts';
import type { Exercise } from '../../course/exercise/exercise.ts';
import { checkExercise } from '../../course/exercise/schema.ts';
import { workspaceNames } from '../../course/node-platform.ts';

/** Loads an exercise during the build. A mistake in it fails the build, and names the file. */
export async function loadExercise(id: string): Promise<Exercise> {
  const entry = EXERCISES.get(id);
  if (!entry)
    throw new Error(`There is no exercise ${id}: no ${id}.exercise.ts in content/lessons/.`);
  const exported = await entry.load().catch((cause: unknown) => {
    throw new Error(`${entry.file} cannot be loaded: ${cause}`, { cause });
  });
  return checkExercise(entry.file, exported, workspaceNames());
}
