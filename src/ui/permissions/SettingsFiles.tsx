import { useState } from 'react';
import { SCOPES, SETTINGS_FILES, type Scope } from '../../permissions/scopes.ts';
import { MAX_SETTINGS_BYTES, readSettingsFile } from '../../permissions/settings-file.ts';
import { FilePicker } from '../controls/FilePicker.tsx';
import { Segmented } from '../controls/Segmented.tsx';
import { download } from '../download.ts';
import { useHydrated, useObserved } from '../observable.ts';
import { capitalised } from '../text/Prose.tsx';
import { permissionsPage, storage } from './store.ts';
import './permissions.css';

const TOO_LARGE = 'That is over 1 MB, the limit for a settings file, so nothing has changed.';

export const setText = (scope: Scope, text: string) =>
  permissionsPage.set({ texts: { ...permissionsPage.state.texts, [scope]: text } });

/** The three settings files, to type in, paste into or drop on. */
export function SettingsFiles() {
  const { texts } = useObserved(permissionsPage);
  const { problem } = useObserved(storage);
  const hydrated = useHydrated();
  const [scope, setScope] = useState<Scope>('project');
  const [refusal, setRefusal] = useState<string>();
  const text = texts[scope] ?? '';
  const fatal = readSettingsFile(text, scope).problems.find(({ fatal }) => fatal);

  function accept(to: Scope, text: string) {
    const fits = text.length <= MAX_SETTINGS_BYTES;
    setRefusal(fits ? undefined : TOO_LARGE);
    if (fits) setText(to, text);
  }

  async function load(files: File[]) {
    for (const file of files) {
      if (file.size > MAX_SETTINGS_BYTES) return setRefusal(TOO_LARGE);
      const content = await file.text();
      if (content.includes('\0'))
        return setRefusal(`${file.name} is not UTF-8 text. Save it as UTF-8, and try again.`);
      const to = /\.local\.json$/i.test(file.name) ? 'local' : scope;
      accept(to, content);
      setScope(to);
    }
  }

  return (
    <div
      className="stack"
      onDragOver={(event) => event.preventDefault()}
      onDrop={(event) => {
        if (event.dataTransfer.files.length === 0) return;
        event.preventDefault();
        void load([...event.dataTransfer.files]);
      }}
    >
      <div className="button-row spread">
        <Segmented
          label="Which settings"
          options={SCOPES.map((value) => ({ value, label: capitalised(value) }))}
          value={scope}
          onChange={setScope}
        />
        <span className="button-row">
          <FilePicker label="Open a file" multiple onPick={load} />
          <button
            className="button"
            onClick={() =>
              download(SETTINGS_FILES[scope].replace(/.*\//, ''), text, 'application/json')
            }
          >
            Download
          </button>
        </span>
      </div>
      <label>
        <code>{SETTINGS_FILES[scope]}</code>
        <textarea
          className="field mono settings-text"
          value={text}
          readOnly={!hydrated}
          spellCheck={false}
          wrap="off"
          placeholder="Paste or drop the file here"
          aria-invalid={Boolean(fatal)}
          onChange={({ target }) => accept(scope, target.value)}
        />
      </label>
      {[refusal, fatal?.message, problem].filter(Boolean).map((message) => (
        <p className="alert" data-tone="deny" role="alert" key={message}>
          {message}
        </p>
      ))}
    </div>
  );
}
