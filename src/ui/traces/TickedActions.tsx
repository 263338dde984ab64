import { useRef, useState } from 'react';
import { SETTINGS_FILES } from '../../permissions/settings/scopes.ts';
import { withRulesAdded } from '../../policy/suggest/add-rules.ts';
import { counted } from '../../text/counted.ts';
import { Button } from '../controls/Button.tsx';
import { useObserved } from '../observable.ts';
import { ticks } from './place.ts';
import { draft, useTrialSettings } from './trial-settings.ts';

interface Props {
  rules: string[];
  hasSuggestions: boolean;
  isStale: boolean;
}

/** What can be done with the suggestions that are ticked. */
export function TickedActions({ rules, hasSuggestions, isStale }: Props) {
  const { texts } = useTrialSettings();
  const [notice, setNotice] = useState<{ text: string; about: string }>();
  const hasJustAdded = useObserved(draft).save.undo === 'fix' && rules.length === 0;
  const addButton = useRef<HTMLButtonElement>(null);
  const about = JSON.stringify([rules, texts]);
  const say = (text: string) => setNotice({ text, about });
  const unavailable = rules.length === 0 || isStale;

  function copy() {
    navigator.clipboard.writeText(JSON.stringify({ permissions: { allow: rules } }, null, 2)).then(
      () => say(`Copied ${counted(rules.length, 'rule')}.`),
      () => say('The browser refused the clipboard. Add the rules, and copy them from there.'),
    );
  }

  function add() {
    const project = withRulesAdded(texts.project ?? '', rules);
    if (!project) return say(`Nothing was added. Mend ${SETTINGS_FILES.project} first.`);
    draft.replace({ project }, 'fix');
    ticks.set({ rules: [] });
  }

  function takeBack() {
    addButton.current?.focus();
    draft.undo();
  }

  if (!hasSuggestions && !hasJustAdded && !isStale) return null;
  return (
    <div className="button-row ticked-actions">
      <Button ref={addButton} primary unavailable={unavailable} onClick={add}>
        Add to the project’s settings
      </Button>
      <Button unavailable={unavailable} onClick={copy}>
        Copy the ticked rules
      </Button>
      <p>
        <span role="status">
          {notice?.about === about && notice.text}
          {hasJustAdded && 'The rules were added to your draft.'}
        </span>{' '}
        {hasJustAdded && (
          <button className="link-button" onClick={takeBack}>
            Take them out
          </button>
        )}
      </p>
    </div>
  );
}
