import { lazy, Suspense, useState } from 'react';
import { SCOPES, SETTINGS_FILES, type Scope } from '../../../permissions/scopes.ts';
import { resolvePath } from '../../../workspace/paths.ts';
import { Segmented } from '../../controls/Segmented.tsx';
import { download } from '../../download.ts';
import { CodeEditor } from '../../editor/CodeEditor.tsx';
import { capitalised } from '../../text/Prose.tsx';
import { textOf, useSandbox } from '../context.ts';

const SettingsCheck = lazy(() => import('./SettingsCheck.tsx'));

export function SettingsTab() {
  const sandbox = useSandbox();
  const { store, root, activated, ready } = sandbox;
  const [scope, setScope] = useState<Scope>('project');
  const name = SETTINGS_FILES[scope];
  const path = resolvePath(root, name);
  const text = textOf(sandbox, path) ?? '';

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
        active={activated && ready}
        onChange={(text) => store.edit(path, text)}
      />
      {activated && (
        <Suspense>
          <SettingsCheck text={text} scope={scope} />
        </Suspense>
      )}
    </div>
  );
}
