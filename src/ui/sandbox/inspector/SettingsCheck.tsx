import { adviceOn } from '../../../permissions/advice.ts';
import type { Scope } from '../../../permissions/settings/scopes.ts';
import { isIgnored } from '../../../permissions/settings/settings-file.ts';
import {
  mergeSettings,
  readSettingsFiles,
  type SettingsTexts,
} from '../../../permissions/settings/settings.ts';
import { warningsAbout } from '../../../permissions/settings/warnings.ts';
import { counted } from '../../../text/counted.ts';
import { IgnoredFiles } from '../../permissions/IgnoredFiles.tsx';
import { Prose } from '../../text/Prose.tsx';

/** Checks the file of one scope. A file that is ignored is reported whatever its scope. */
export default function SettingsCheck({ texts, scope }: { texts: SettingsTexts; scope: Scope }) {
  const files = readSettingsFiles(texts);
  const shown = files.find((file) => file.scope === scope);
  const warnings = [
    ...warningsAbout(files).filter((warning) => warning.scope === scope),
    ...adviceOn(mergeSettings({ [scope]: texts[scope] })),
  ];
  const isSound = shown && !isIgnored(shown) && warnings.length === 0;
  return (
    <div
      className="settings-check"
      role="status"
      tabIndex={0}
      data-tone={warnings.length > 0 ? 'ask' : ''}
    >
      <IgnoredFiles files={files} />
      {isSound &&
        `${counted(shown.rules.length, 'rule')} and ${counted(shown.hooks.length, 'hook')}. A change applies from the next call.`}
      {warnings.map(({ message }, index) => (
        <p key={index}>
          <Prose text={message} />
        </p>
      ))}
    </div>
  );
}
