import { useMemo } from 'react';
import type { Scope } from '../../../permissions/settings/scopes.ts';
import { isIgnored } from '../../../permissions/settings/settings-file.ts';
import { readSettingsFiles, type SettingsTexts } from '../../../permissions/settings/settings.ts';
import { warningsAbout } from '../../../permissions/settings/warnings.ts';
import { counted } from '../../../text/counted.ts';
import { Failure } from '../../controls/Recoverable.tsx';
import { useAdvice } from '../../permissions/advice/use-advice.ts';
import { IgnoredFiles } from '../../permissions/IgnoredFiles.tsx';
import { Prose } from '../../text/Prose.tsx';

interface Props {
  texts: SettingsTexts;
  scope: Scope;
  root: string;
}

/** Checks the file of one scope. A file that is ignored is reported whatever its scope. */
export default function SettingsCheck({ texts, scope, root }: Props) {
  const files = readSettingsFiles(texts);
  const shown = files.find((file) => file.scope === scope);
  // The rules are reviewed without the other files', or the advice could answer an exercise.
  const text = texts[scope];
  const question = useMemo(
    () => ({ texts: { [scope]: text }, root, calls: [] }),
    [scope, text, root],
  );
  const { groups = [], retry } = useAdvice(question);
  const problems = warningsAbout(files).filter((it) => it.scope === scope && !it.malformed);
  const advice = groups.flatMap(({ listed }) => listed.map(({ warning }) => warning));
  const found = [...advice, ...problems].filter((warning) => warning.scope === scope);
  const warnings = [...new Set(found.map(({ message }) => message))];
  const isSound = shown && !isIgnored(shown) && warnings.length === 0;
  return (
    <div
      className="settings-check"
      role="status"
      tabIndex={0}
      data-tone={warnings.length > 0 ? 'ask' : ''}
    >
      <IgnoredFiles files={files} />
      {retry && <Failure onRetry={retry} />}
      {isSound &&
        `${counted(shown.rules.length, 'rule')} and ${counted(shown.hooks.length, 'hook')}. A change applies from the next call.`}
      {warnings.map((message) => (
        <p key={message}>
          <Prose text={message} />
        </p>
      ))}
    </div>
  );
}
