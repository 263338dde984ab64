import { createContext, use } from 'react';
import type { SettingsTexts } from '../../permissions/settings/settings.ts';
import type { AdviceInput } from '../../policy/advise.ts';
import {
  parsePermissionsPage,
  PERMISSIONS_KEY,
  serialisePermissionsPage,
  summarisePermissionsPage,
  type PermissionsPageState,
} from '../../storage/permissions-page.ts';
import type { StoredDrafts } from '../saving/drafts.ts';
import { StoredValue } from '../saving/stored-value.ts';

const SETTINGS = {
  permissions: {
    allow: ['Bash(npm run test *)', 'Bash(git push origin main)', 'Write(/docs/**)'],
    ask: ['Bash(git push *)'],
    deny: ['Bash(curl *)', 'Read(./.env)'],
  },
};

export const EXAMPLE: PermissionsPageState = {
  texts: { project: `${JSON.stringify(SETTINGS, null, 2)}\n` },
  root: '/home/user/project',
  expectations: [
    { line: 'npm run test -- --watch', want: 'allow' },
    { line: 'cat .env', want: 'deny' },
    { line: 'Write(docs/guide.md)', want: 'allow' },
  ],
};

export const EXAMPLE_CALL = 'npm run test && npm run test:e2e';

export const openPageStore = (key: string, initial: PermissionsPageState) =>
  new StoredValue({
    key,
    initial,
    parse: parsePermissionsPage,
    serialise: serialisePermissionsPage,
    summarise: summarisePermissionsPage,
  });

/** The learner's settings, which the traces page uses too. */
export const permissionsPage = openPageStore(PERMISSIONS_KEY, EXAMPLE);

export type PageStore = typeof permissionsPage;

/** All that the page keeps, for the learner's own work or for a link's copy. */
export interface PageWork {
  store: PageStore;
  drafts: StoredDrafts;
}

export const PageStoreContext = createContext(permissionsPage);

/** The settings that the page is showing, which need not be the learner's own. */
export const usePageStore = () => use(PageStoreContext);

/** These texts over the store's own, as a change to make to it. */
export const withTexts = (store: PageStore, texts: SettingsTexts) => ({
  texts: { ...store.value.texts, ...texts },
});

export function adviceInputOf({
  texts,
  root,
  mode,
  expectations,
}: PermissionsPageState): AdviceInput {
  return { texts, root, mode, calls: expectations.map(({ line }) => line) };
}
