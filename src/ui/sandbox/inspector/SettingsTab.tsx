import { SCOPES, SETTINGS_FILES } from '../../../permissions/settings/scopes.ts';
import { resolvePath } from '../../../workspace/paths.ts';
import { onDemand } from '../../controls/on-demand.tsx';
import { Segmented } from '../../controls/Segmented.tsx';
import { download } from '../../download.ts';
import { CodeEditor } from '../../editor/CodeEditor.tsx';
import { capitalised } from '../../text/Prose.tsx';
import { useFileText, useSandbox } from '../context.ts';

const SettingsCheck = onDemand(() => import('./SettingsCheck.tsx'));

export function SettingsTab() {
  const { store, root, activated, ready, view } = useSandbox();
  const { scope = 'project' } = view;
  const name = SETTINGS_FILES[scope];
  const path = resolvePath(root, name);
  const text = useFileText(path);

  return (
    <div className="settings">
      <div className="files-bar button-row spread">
        <Segmented
          label="Which settings"
          options={SCOPES.map((value) => ({ value, label: capitalised(value) }))}
          value={scope}
          onChange={(scope) => store.setView({ scope })}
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
        active={activated}
        ready={ready}
        onChange={(text) => store.edit(path, text)}
      />
      {activated && <SettingsCheck text={text} scope={scope} />}
    </div>
  );
}
