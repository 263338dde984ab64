import {
  parseProgress,
  PROGRESS_KEY,
  serialiseProgress,
  type Progress,
} from '../../storage/progress.ts';
import { StoredValue } from '../saving/stored-value.ts';

export const progress = new StoredValue<Progress>({
  key: PROGRESS_KEY,
  initial: {},
  parse: parseProgress,
  serialise: serialiseProgress,
});

export function completeExercise(id: string): void {
  if (!progress.value[id]) progress.change({ [id]: new Date().toISOString() });
}
