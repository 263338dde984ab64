import {
  parsePermissionsPage,
  serialisePermissionsPage,
  type PermissionsPageState,
} from '../../storage/permissions-page.ts';
import { messageOf } from '../../text/error-message.ts';
import { Observable } from '../observable.ts';

const KEY = 'dispatch-lab:permissions';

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

/** The learner's settings, which the traces page uses too. */
export const permissionsPage = new Observable<PermissionsPageState>(EXAMPLE);
export const storage = new Observable<{ problem?: string; unreadable?: boolean }>({});

if (typeof document !== 'undefined') {
  let stored: string | null = null;
  try {
    stored = localStorage.getItem(KEY);
    if (stored) permissionsPage.set(parsePermissionsPage(stored));
  } catch (error) {
    if (stored)
      storage.set({
        unreadable: true,
        problem: `What you stored here cannot be read, so it is left as it is and nothing is saved. ${messageOf(error)}`,
      });
  }
  permissionsPage.subscribe(() => {
    if (storage.state.unreadable) return;
    try {
      localStorage.setItem(KEY, serialisePermissionsPage(permissionsPage.state));
      storage.set({ problem: undefined });
    } catch {
      storage.set({
        problem: 'This browser is not storing your settings, so download them before you leave.',
      });
    }
  });
}
