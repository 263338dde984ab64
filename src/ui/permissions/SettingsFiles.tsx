import { useMemo, useState } from 'react';
import { SCOPES, SETTINGS_FILES, type Scope } from '../../permissions/settings/scopes.ts';
import { isIgnored, MAX_SETTINGS_BYTES } from '../../permissions/settings/settings-file.ts';
import { readSettingsFiles, type SettingsTexts } from '../../permissions/settings/settings.ts';
import { FilePicker } from '../controls/FilePicker.tsx';
import { Segmented } from '../controls/Segmented.tsx';
import { download } from '../download.ts';
import { useHydrated } from '../observable.ts';
import { capitalised } from '../text/Prose.tsx';
import { IgnoredFiles } from './IgnoredFiles.tsx';
import './permissions.css';

const TOO_LARGE = 'That is over 1 MB, the limit for a settings file, so nothing has changed.';

interface Props {
  texts: SettingsTexts;
  /** Each of these is given only the files that have changed. */
  onType(texts: SettingsTexts): void;
  onOpen(texts: SettingsTexts): void;
}

/** A file's name says whether it is local or managed. The other two have the same name. */
function scopeOf(name: string, selected: Scope): Scope {
  if (/\.local\b/i.test(name)) return 'local';
  if (/^managed-settings\b/i.test(name)) return 'managed';
  const hasOwnName = selected === 'local' || selected === 'managed';
  return hasOwnName && /^settings\b/i.test(name) ? 'project' : selected;
}

/** The four settings files, to type in, paste into or drop on. */
export function SettingsFiles({ texts, onType, onOpen }: Props) {
  const hydrated = useHydrated();
  const [scope, setScope] = useState<Scope>(
    (['project', ...SCOPES] as const).find((scope) => texts[scope]) ?? 'project',
  );
  const [refusal, setRefusal] = useState<string>();
  const text = texts[scope] ?? '';
  const readings = useMemo(() => readSettingsFiles(texts), [texts]);

  function type(text: string) {
    const fits = text.length <= MAX_SETTINGS_BYTES;
    setRefusal(fits ? undefined : TOO_LARGE);
    if (fits) onType({ [scope]: text });
  }

  async function load(files: File[]) {
    const opened: SettingsTexts = {};
    let lastScope = scope;
    for (const file of files) {
      if (file.size > MAX_SETTINGS_BYTES) return setRefusal(TOO_LARGE);
      const content = await file.text();
      if (content.includes('\0'))
        return setRefusal(`${file.name} is not UTF-8 text. Save it as UTF-8, and try again.`);
      lastScope = scopeOf(file.name, scope);
      if (lastScope in opened)
        return setRefusal(
          `Two of those would be ${SETTINGS_FILES[lastScope]}. Open them one at a time.`,
        );
      opened[lastScope] = content;
    }
    setRefusal(undefined);
    setScope(lastScope);
    onOpen(opened);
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
          aria-invalid={readings.some((file) => file.scope === scope && isIgnored(file))}
          onChange={({ target }) => type(target.value)}
        />
      </label>
      {refusal && (
        <p className="alert" data-tone="deny" role="alert">
          {refusal}
        </p>
      )}
      <IgnoredFiles files={readings} />
    </div>
  );
}
