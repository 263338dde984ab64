import { SCOPES, SETTINGS_FILES, type Scope } from '../../../permissions/settings/scopes.ts';
import { resolvePath } from '../../../workspace/paths.ts';
import { onDemand } from '../../controls/on-demand.tsx';
import { Segmented } from '../../controls/Segmented.tsx';
import { download } from '../../download.ts';
import { CodeEditor } from '../../editor/CodeEditor.tsx';
import { capitalised } from '../../text/Prose.tsx';
import { useFileText, useSandbox } from '../context.ts';

const SettingsCheck = onDemand(() => import('./SettingsCheck.tsx'));

function useSettingsTexts(root: string): Record<Scope, string> {
  return {
    user: useFileText(resolvePath(root, SETTINGS_FILES.user)),
    project: useFileText(resolvePath(root, SETTINGS_FILES.project)),
    local: useFileText(resolvePath(root, SETTINGS_FILES.local)),
    managed: useFileText(resolvePath(root, SETTINGS_FILES.managed)),
  };
}

export function SettingsTab() {
  const { store, root, activated, ready, view } = useSandbox();
  const { scope = 'project' } = view;
  const name = SETTINGS_FILES[scope];
  const path = resolvePath(root, name);
  const texts = useSettingsTexts(root);
  const text = texts[scope];
  // Managed settings come from an organisation, so a lesson offers them only if it has some.
  const hasManaged = texts.managed !== '' || scope === 'managed';
  const scopes = SCOPES.filter((each) => each !== 'managed' || hasManaged);

  return (
    <div className="settings">
      <div className="files-bar button-row spread">
        <Segmented
          label="Which settings"
          options={scopes.map((value) => ({ value, label: capitalised(value) }))}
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
      {activated && <SettingsCheck texts={texts} scope={scope} root={root} />}
    </div>
  );
}
