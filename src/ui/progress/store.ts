import {
  mergeProgress,
  parseProgress,
  serialiseProgress,
  type Progress,
} from '../../storage/progress.ts';

const KEY = 'dispatch-lab:progress';
const BLOCKED =
  'This browser is not letting the site store anything, so progress lasts only until you leave this page. Export it to keep it.';

export interface ProgressState {
  progress: Progress;
  /** Why progress is not being saved, if it is not. */
  problem?: string;
  /** The stored text, if it could not be parsed. It is never overwritten. */
  unreadable?: string;
}

const listeners = new Set<() => void>();
/** Progress that could not be saved is kept here, so that it lasts until the page closes. */
let unsaved: Progress = {};
let refused = false;

function stored(): ProgressState {
  let text: string | null = null;
  try {
    text = localStorage.getItem(KEY);
    return {
      progress: text === null ? {} : parseProgress(text),
      problem: refused ? BLOCKED : undefined,
    };
  } catch (error) {
    if (text === null) return { progress: {}, problem: BLOCKED };
    const problem = `Your stored progress cannot be read, and is being left as it is. ${(error as Error).message} Nothing new is saved until you reset it.`;
    return { progress: {}, problem, unreadable: text };
  }
}

/** Reads storage each time, since another tab may have added to it. */
export function readProgress(): ProgressState {
  const state = stored();
  return { ...state, progress: mergeProgress(state.progress, unsaved) };
}

function change(write: () => void): void {
  try {
    write();
    refused = false;
  } catch {
    refused = true;
  }
  for (const listener of listeners) listener();
}

export function addProgress(more: Progress): void {
  const { progress, unreadable } = readProgress();
  unsaved = mergeProgress(progress, more);
  change(() => {
    if (unreadable !== undefined) return;
    localStorage.setItem(KEY, serialiseProgress(unsaved));
    unsaved = {};
  });
}

export function completeExercise(id: string): void {
  if (!readProgress().progress[id]) addProgress({ [id]: new Date().toISOString() });
}

export function resetProgress(): void {
  unsaved = {};
  change(() => localStorage.removeItem(KEY));
}

export function watchProgress(listener: () => void): () => void {
  listeners.add(listener);
  addEventListener('storage', listener);
  return () => {
    listeners.delete(listener);
    removeEventListener('storage', listener);
  };
}
