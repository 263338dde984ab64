import { useState } from 'react';
import { adviceOn } from '../../../harness/permissions/advice.ts';
import { SCOPES, type Scope } from '../../../harness/permissions/rule.ts';
import { readSettingsFile, SETTINGS_FILES } from '../../../harness/permissions/settings-file.ts';
import { mergeSettings } from '../../../harness/permissions/settings.ts';
import { counted } from '../../../harness/wording.ts';
import { resolvePath } from '../../../workspace/paths.ts';
import { Segmented } from '../../controls/Segmented.tsx';
import { download } from '../../download.ts';
import { CodeEditor } from '../../editor/CodeEditor.tsx';
import { capitalised, Prose } from '../../text/Prose.tsx';
import { textOf, useSandbox } from '../context.ts';

export default function SettingsTab() {
  const sandbox = useSandbox();
  const { store, root, reached, ready } = sandbox;
  const [scope, setScope] = useState<Scope>('project');
  const name = SETTINGS_FILES[scope];
  const path = resolvePath(root, name);
  const text = textOf(sandbox, path) ?? '';

  const { problems, rules, hooks } = readSettingsFile(text, scope);
  const advice = adviceOn(mergeSettings({ [scope]: text }));
  const warnings = [...problems, ...advice].map(({ message }) => message);
  return (
    <div className="settings">
      <div className="files-bar button-row spread">
        <Segmented
          label="Which settings"
          options={SCOPES.map((value) => ({ value, label: capitalised(value) }))}
          value={scope}
          onChange={setScope}
        />
        <code>{name}</code>
        <button
          className="link-button"
          onClick={() => download(name.replace(/.*\//, ''), text, 'application/json')}
        >
          Download
        </button>
      </div>
      <CodeEditor
        key={path}
        name={name}
        text={text}
        active={reached && ready}
        onChange={(text) => store.edit(path, text)}
      />
      <div
        className="settings-check"
        role="status"
        tabIndex={0}
        data-tone={problems.some(({ fatal }) => fatal) ? 'deny' : warnings.length > 0 ? 'ask' : ''}
      >
        {warnings.length === 0 &&
          `${counted(rules.length, 'rule')} and ${counted(hooks.length, 'hook')}. A change applies from the next call.`}
        {warnings.map((message, index) => (
          <p key={index}>
            <Prose text={message} />
          </p>
        ))}
      </div>
    </div>
  );
}
