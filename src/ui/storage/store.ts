// The state of the storage page, and what its buttons do.
import { describeFailure } from '../../storage/failure.ts';
import type { Item } from '../../storage/item.ts';
import { counted } from '../../text/counted.ts';
import { loadCode } from '../load-failure.ts';
import { Observable } from '../observable.ts';
import { progress } from '../progress/store.ts';
import { askForPersistence } from '../saving/browser.ts';
import { tellOtherTabs } from '../saving/other-tabs.ts';
import { deleteItems, readItems } from './items.ts';
import { placeOf, rowsOf, type Places, type Row } from './rows.ts';

interface StorageState {
  rows?: Row[];
  estimate?: StorageEstimate;
  persistent?: boolean;
  working: boolean;
  message?: string;
  problems: string[];
  /** What has been deleted on this visit. It is held in memory, so that it can be put back. */
  deleted: Item[][];
}

const WHERE_IT_DIFFERS = 'If a page shows other work instead, look under its “Earlier work”.';

const loadTransfer = () => loadCode('backups', import('./transfer.ts'));

export class StorageStore extends Observable<StorageState> {
  readonly #places: Places;

  constructor(places: Places) {
    super({ working: false, problems: [], deleted: [] });
    this.#places = places;
  }

  refresh = async (): Promise<void> => {
    try {
      this.set({
        rows: rowsOf(await readItems(), this.#places),
        estimate: await navigator.storage?.estimate(),
        persistent: await navigator.storage?.persisted(),
      });
    } catch (error) {
      this.set({ problems: [describeFailure(error)] });
    }
  };

  exportAll = () =>
    this.#run(async () => {
      await (await loadTransfer()).exportAll();
      return 'The backup is in your downloads.';
    });

  importFile = (file: File) =>
    this.#run(async () => {
      const items = await (await loadTransfer()).itemsIn(file).catch((cause: unknown) => {
        throw new Error(
          `${file.name} was not imported, and nothing has changed. ${describeFailure(cause)}`,
        );
      });
      const added = rowsOf(await this.#merge(items), this.#places).length;
      return `Imported ${counted(added, 'item')}. ${WHERE_IT_DIFFERS}`;
    });

  /** It reads the items again, because another tab may have added to them since they were listed. */
  delete = (rows: Row[], label: string) =>
    this.#run(async () => {
      const items = rowsOf(await readItems(), this.#places)
        .filter(({ id }) => rows.some((row) => row.id === id))
        .flatMap((row) => row.items);
      await deleteItems(items);
      this.set({ deleted: [...this.state.deleted, items] });
      return `Deleted ${label}. You can undo this until you leave the page.`;
    });

  undoDelete = () =>
    this.#run(async () => {
      const items = this.state.deleted.at(-1) ?? [];
      if ((await this.#merge(items)).length < items.length) return 'Not all of it was put back.';
      this.set({ deleted: this.state.deleted.slice(0, -1) });
      const more = this.state.deleted.length > 0 ? ' An earlier delete can be undone too.' : '';
      return `It is back. ${WHERE_IT_DIFFERS}${more}`;
    });

  /** Returns the items that were stored, and reports the rest. */
  async #merge(items: Item[]): Promise<Item[]> {
    const failures = await (await loadTransfer()).mergeItems(items);
    askForPersistence();
    const problems = failures.map(
      ({ item, why }) => `${placeOf(item, this.#places).label} was not stored. ${why}`,
    );
    this.set({ problems });
    return items.filter((item) => !failures.some((failure) => failure.item === item));
  }

  /** `work` returns the message to show when it has finished. */
  async #run(work: () => Promise<string>): Promise<void> {
    if (this.state.working) return;
    this.set({ working: true, message: undefined, problems: [] });
    const outcome = await work().then(
      (message) => ({ message }),
      (error: unknown) => ({ problems: [describeFailure(error)] }),
    );
    tellOtherTabs();
    progress.sync();
    await this.refresh();
    this.set({ ...outcome, working: false });
  }
}
