import { ExerciseSession, type Update } from '../../course/exercise-session.ts';
import type { Exercise } from '../../course/exercise/exercise.ts';
import { nodePlatform } from '../../course/node-platform.ts';
import { resolvePath } from '../../workspace/paths.ts';
import type { Changes, Entry } from '../../workspace/snapshot.ts';

/**
 * Drops the content of files that cannot be seen before the engine loads, to keep the page small.
 */
function namesOnly(files: Changes, shown: string[]): Changes {
  const kept = [...files].flatMap(([path, entry]): [string, Entry][] => {
    if (entry?.kind !== 'file' || path.includes('/.git/')) return [];
    return [[path, shown.includes(path) ? entry : { ...entry, bytes: new Uint8Array() }]];
  });
  return new Map(kept);
}

/** The exercise as it starts, computed by the real engine during the build. */
export async function firstFrame(exercise: Exercise): Promise<Update> {
  const session = await ExerciseSession.open(exercise, nodePlatform);
  const update = await session.update();
  session.close();

  const shown = [exercise.openFile ?? 'README.md', '.claude/settings.json'].map((path) =>
    resolvePath(update.root, path),
  );
  const checkpoints = update.delta.checkpoints.map((checkpoint) => ({
    ...checkpoint,
    fileChanges: namesOnly(checkpoint.fileChanges, shown),
  }));
  return { ...update, delta: { ...update.delta, checkpoints } };
}
