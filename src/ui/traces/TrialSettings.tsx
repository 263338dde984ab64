import { useMemo } from 'react';
import { effectiveMode, mergeSettings } from '../../permissions/settings/settings.ts';
import { Button } from '../controls/Button.tsx';
import { ModeSelect } from '../controls/ModeSelect.tsx';
import { useObserved } from '../observable.ts';
import { DisabledModeNotice } from '../permissions/DisabledModeNotice.tsx';
import { SettingsFiles } from '../permissions/SettingsFiles.tsx';
import { EXAMPLE, permissionsPage, withTexts } from '../permissions/store.ts';
import { ValueSaveBar } from '../saving/ValueSaveBar.tsx';
import { DroppedRules } from './DroppedRules.tsx';
import { draft, useTrialSettings, type Draft } from './trial-settings.ts';

const NO_TEXTS = { user: undefined, project: undefined, local: undefined, managed: undefined };

export function TrialSettings() {
  const { texts, mode } = useTrialSettings();
  const { mode: draftMode, home: _, ...draftTexts }: Draft = useObserved(draft).value;
  const own = useObserved(permissionsPage);
  const settings = useMemo(() => mergeSettings(texts), [texts]);
  const ownSettings = useMemo(() => mergeSettings(own.value.texts), [own.value.texts]);
  const usualMode = own.value.mode ?? effectiveMode(settings);
  const hasTexts = Object.keys(draftTexts).length > 0;
  const isDraft = hasTexts || draftMode !== undefined;
  const whose =
    own.value.texts.project === EXAMPLE.texts.project
      ? 'These are the course’s example settings, so paste in your own.'
      : 'These are your settings from the permissions page.';

  function adopt() {
    permissionsPage.replace(withTexts(permissionsPage, draftTexts), 'settings');
    if (!permissionsPage.state.save.problem) draft.change(NO_TEXTS);
  }

  return (
    <div className="stack">
      <p className="muted">
        {isDraft
          ? 'This is a draft. Your settings on the permissions page are unchanged.'
          : `${whose} A change here is only a draft.`}{' '}
        Each call is judged from the directory that it was made in. No hook runs, and no symlink is
        followed.
      </p>
      {own.save.problem || (own.save.undo && !hasTexts) ? (
        <ValueSaveBar of={permissionsPage} />
      ) : (
        <ValueSaveBar of={draft} />
      )}
      <SettingsFiles
        texts={texts}
        onType={(typed) => draft.change(typed)}
        onOpen={(opened) => draft.replace(opened, 'settings')}
      />
      <DroppedRules own={ownSettings} draft={settings} />
      <div className="button-row">
        <ModeSelect
          mode={mode ?? usualMode}
          onChange={(mode) => draft.change({ mode: mode === usualMode ? undefined : mode })}
        />
        {hasTexts && <Button onClick={adopt}>Use as my settings</Button>}
        {isDraft && (
          <Button onClick={() => draft.replace({ ...NO_TEXTS, mode: undefined }, 'remove')}>
            Discard the draft
          </Button>
        )}
      </div>
      <DisabledModeNotice settings={settings} chosen={mode} />
    </div>
  );
}
