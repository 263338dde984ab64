import { messageOf } from '../../text/error-message.ts';
import { Observable } from '../observable.ts';
import { askForPersistence } from '../saving/browser.ts';
import type { FileList } from './cache-names.ts';
import {
  canSave,
  deleteCopies,
  fetchFileList,
  hasCopy,
  saveCopy,
  savedFileList,
} from './saved-copy.ts';

export interface OfflineState {
  /** Missing until the browser has been asked. */
  supported?: boolean;
  /** The release that the host has now. It is missing while the host cannot be reached. */
  latest?: FileList;
  saved?: FileList;
  /** Also set for an unfinished copy, which takes up room too. */
  removable?: boolean;
  /** From 0 to 1, while a copy is being saved. */
  progress?: number;
  problem?: string;
}

function describe(error: unknown): string {
  if (error instanceof Error && error.name === 'QuotaExceededError')
    return 'The browser has no room for the whole course. Remove the saved copy, so that your work has room.';
  const cause = error instanceof TypeError ? 'The connection was lost.' : messageOf(error);
  return `${cause} Save again to carry on from where it stopped.`;
}

/** The state of the learner's saved copy of the course. */
export class OfflineStore extends Observable<OfflineState> {
  #saving?: AbortController;

  constructor() {
    super({});
  }

  refresh = async (): Promise<void> => {
    if (!canSave()) return this.set({ supported: false });
    const latest = await fetchFileList().catch(() => undefined);
    await Promise.all([savedFileList(), hasCopy()]).then(
      ([saved, removable]) => this.set({ supported: true, latest, saved, removable }),
      () => this.set({ supported: false }),
    );
  };

  save = async (): Promise<void> => {
    const saving = (this.#saving = new AbortController());
    this.set({ progress: 0, problem: undefined });
    askForPersistence();
    try {
      // The list is fetched again, because there may have been a release since the page opened.
      const latest = await fetchFileList(saving.signal);
      this.set({ removable: true });
      await saveCopy(latest, (progress) => this.set({ progress }), saving.signal);
      this.set({ latest, saved: latest });
    } catch (error) {
      if (!saving.signal.aborted) this.set({ problem: describe(error) });
      // After one download has failed, the others must not go on reporting progress.
      saving.abort();
    }
    this.set({ progress: undefined });
  };

  stop = (): void => this.#saving?.abort();

  delete = async (): Promise<void> => {
    await deleteCopies();
    this.set({ saved: undefined, removable: false, problem: undefined });
  };
}
