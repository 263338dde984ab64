import { useMemo } from 'react';
import { adviceOn, repairOf, withRuleReplaced } from '../../permissions/advice.ts';
import { SETTINGS_FILES, type Scope } from '../../permissions/settings/scopes.ts';
import {
  readSettingsFiles,
  type Settings,
  type SettingsTexts,
} from '../../permissions/settings/settings.ts';
import { warningsAbout } from '../../permissions/settings/warnings.ts';
import { counted } from '../../text/counted.ts';
import { Prose } from '../text/Prose.tsx';
import { usePageStore, withTexts, type PageStore } from './store.ts';

const MAX_SHOWN = 50;

function warningsOn(texts: SettingsTexts, settings: Settings) {
  const problems = warningsAbout(readSettingsFiles(texts)).map(({ scope, message, malformed }) => ({
    scope,
    message,
    entry: malformed,
    replacement: malformed && repairOf(malformed),
    lists: undefined,
  }));
  const advice = adviceOn(settings).map(({ rule, message, replacement }) => ({
    scope: rule.scope,
    message,
    entry: rule.text,
    replacement,
    lists: [rule.list],
  }));
  return [...problems, ...advice];
}

function fix(store: PageStore, scope: Scope, mend: (text: string) => string): void {
  const text = mend(store.value.texts[scope] ?? '');
  store.replace(withTexts(store, { [scope]: text }), 'fix');
}

export function Warnings({ texts, settings }: { texts: SettingsTexts; settings: Settings }) {
  const store = usePageStore();
  const warnings = useMemo(() => warningsOn(texts, settings), [texts, settings]);
  const rules = Object.values(settings.rules).flat().length;
  return (
    <div className="stack">
      <p className="muted" role="status">
        {settings.ignored.length > 0 && `${counted(settings.ignored.length, 'file')} ignored, `}
        {counted(rules, 'rule')}, {counted(warnings.length, 'warning')}
        {warnings.length > MAX_SHOWN && `, of which the first ${MAX_SHOWN} are shown`}.
        {settings.hooks.length > 0 &&
          ` Your ${counted(settings.hooks.length, 'hook')} could change a verdict, but nothing is run here.`}
      </p>
      {warnings.slice(0, MAX_SHOWN).map(({ scope, message, entry, replacement, lists }, index) => (
        <div className="alert stack" data-tone="ask" key={index} data-warning>
          <p>
            <Prose text={message} />
          </p>
          <div className="button-row">
            {entry !== undefined && (
              <button
                className="button"
                onClick={() =>
                  fix(store, scope, (text) => withRuleReplaced(text, entry, replacement, lists))
                }
              >
                <span>
                  {replacement ? (
                    <>
                      Change to <code>{replacement}</code>
                    </>
                  ) : (
                    'Remove it'
                  )}
                </span>
              </button>
            )}
            <span>in {SETTINGS_FILES[scope]}</span>
          </div>
        </div>
      ))}
    </div>
  );
}
