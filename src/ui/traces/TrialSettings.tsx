// The settings against which a trace is judged. They start as the learner's own, and any change
// made here is a draft that leaves those as they are.
import { useMemo } from 'react';
import type { Mode } from '../../permissions/decision.ts';
import {
  effectiveMode,
  mergeSettings,
  type SettingsTexts,
} from '../../permissions/settings/settings.ts';
import { Button } from '../controls/Button.tsx';
import { ModeSelect } from '../controls/ModeSelect.tsx';
import { useObserved } from '../observable.ts';
import { DisabledModeNotice } from '../permissions/DisabledModeNotice.tsx';
import { SettingsFiles } from '../permissions/SettingsFiles.tsx';
import { permissionsPage, withTexts } from '../permissions/store.ts';
import { openDrafts } from '../saving/drafts.ts';
import { ValueSaveBar } from '../saving/ValueSaveBar.tsx';

type Trial = SettingsTexts & { mode?: Mode };

const trial = openDrafts('what-if', (draft) => `a draft of ${Object.keys(draft).join(' and ')}`);

const NO_TEXTS = { user: undefined, project: undefined, local: undefined, managed: undefined };

export function useTrialSettings(): { texts: SettingsTexts; mode?: Mode } {
  const own = useObserved(permissionsPage).value;
  const draft: Trial = useObserved(trial).value;
  return useMemo(() => {
    const { mode = own.mode, ...texts } = draft;
    return { texts: { ...own.texts, ...texts }, mode };
  }, [own, draft]);
}

export function TrialSettings() {
  const { texts, mode } = useTrialSettings();
  const { mode: draftMode, ...draftTexts }: Trial = useObserved(trial).value;
  const own = useObserved(permissionsPage);
  const settings = useMemo(() => mergeSettings(texts), [texts]);
  const usualMode = own.value.mode ?? effectiveMode(settings);
  const hasTexts = Object.keys(draftTexts).length > 0;
  const isDraft = hasTexts || draftMode !== undefined;

  function adopt() {
    permissionsPage.replace(withTexts(permissionsPage, draftTexts), 'settings');
    if (!permissionsPage.state.save.problem) trial.change(NO_TEXTS);
  }

  return (
    <div className="stack">
      <p className="muted">
        {isDraft
          ? 'This is a draft. Your settings on the permissions page are unchanged.'
          : 'These are your settings from the permissions page. A change here is only a draft.'}{' '}
        Each call is judged from the project’s root. No hook runs, and no symlink is followed.
      </p>
      {own.save.problem || (own.save.undo && !hasTexts) ? (
        <ValueSaveBar of={permissionsPage} />
      ) : (
        <ValueSaveBar of={trial} />
      )}
      <SettingsFiles
        texts={texts}
        onType={(typed) => trial.change(typed)}
        onOpen={(opened) => trial.replace(opened, 'settings')}
      />
      <div className="button-row">
        <ModeSelect
          mode={mode ?? usualMode}
          onChange={(mode) => trial.change({ mode: mode === usualMode ? undefined : mode })}
        />
        {hasTexts && <Button onClick={adopt}>Use as my settings</Button>}
        {isDraft && (
          <Button onClick={() => trial.replace({ ...NO_TEXTS, mode: undefined }, 'remove')}>
            Discard the draft
          </Button>
        )}
      </div>
      <DisabledModeNotice settings={settings} chosen={mode} />
    </div>
  );
}
