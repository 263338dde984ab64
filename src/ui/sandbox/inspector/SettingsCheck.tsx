import { adviceOn } from '../../../permissions/advice.ts';
import type { Scope } from '../../../permissions/settings/scopes.ts';
import { readSettingsFile } from '../../../permissions/settings/settings-file.ts';
import { mergeSettings } from '../../../permissions/settings/settings.ts';
import { counted } from '../../../text/counted.ts';
import { Prose } from '../../text/Prose.tsx';

export default function SettingsCheck({ text, scope }: { text: string; scope: Scope }) {
  const { problems, rules, hooks } = readSettingsFile(text, scope);
  const warnings = [...problems, ...adviceOn(mergeSettings({ [scope]: text }))];
  const tone = problems.some(({ fatal }) => fatal) ? 'deny' : warnings.length > 0 ? 'ask' : '';
  return (
    <div className="settings-check" role="status" tabIndex={0} data-tone={tone}>
      {warnings.length === 0 &&
        `${counted(rules.length, 'rule')} and ${counted(hooks.length, 'hook')}. A change applies from the next call.`}
      {warnings.map(({ message }, index) => (
        <p key={index}>
          <Prose text={message} />
        </p>
      ))}
    </div>
  );
}
