// One thing that the site has stored, in either of the browser's stores, whatever its format.

const LOCAL_PREFIX = 'dispatch-lab:';
const DATABASE_NAME = /^(history|workspace|trace):/;

export interface LocalItem {
  store: 'local';
  name: string;
  text: string;
}

export interface DatabaseItem {
  store: 'database';
  name: string;
  value: unknown;
  parts: [key: IDBValidKey, value: unknown][];
}

export type Item = LocalItem | DatabaseItem;

/** Another site may share this origin, so only the names that this one uses count. */
export const isOurs = ({ store, name }: Pick<Item, 'store' | 'name'>) =>
  store === 'local' ? name.startsWith(LOCAL_PREFIX) : DATABASE_NAME.test(name);
