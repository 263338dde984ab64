// The settings against which a trace is judged. They start as the learner's own, and any change
// made on the traces page is a draft that leaves those as they are.
import { useMemo } from 'react';
import type { Mode } from '../../permissions/decision.ts';
import type { SettingsTexts } from '../../permissions/settings/settings.ts';
import { useObserved } from '../observable.ts';
import { permissionsPage } from '../permissions/store.ts';
import { openDrafts } from '../saving/drafts.ts';
import type { Trial } from './trials.ts';

export type Draft = SettingsTexts & { mode?: Mode; home?: string };

export const draft = openDrafts(
  'what-if',
  (fields) => `a draft of ${Object.keys(fields).join(' and ')}`,
);

export const isFullPath = (path: string) => /^(\/|[a-z]:[\\/])\S/i.test(path.trim());

export function useTrialSettings(): Omit<Trial, 'session'> {
  const own = useObserved(permissionsPage).value;
  const changes: Draft = useObserved(draft).value;
  return useMemo(() => {
    const { mode = own.mode, home = '', ...texts } = changes;
    return {
      texts: { ...own.texts, ...texts },
      mode,
      home: isFullPath(home) ? home.trim() : undefined,
    };
  }, [own, changes]);
}
