import { useId, useImperativeHandle, useMemo, useState, type Ref } from 'react';
import type { Warning } from '../../permissions/advice/warning.ts';
import { SCOPES, SETTINGS_FILES, type Scope } from '../../permissions/settings/scopes.ts';
import { isIgnored, MAX_SETTINGS_BYTES } from '../../permissions/settings/settings-file.ts';
import { readSettingsFiles, type SettingsTexts } from '../../permissions/settings/settings.ts';
import { FilePicker } from '../controls/FilePicker.tsx';
import { Segmented } from '../controls/Segmented.tsx';
import { download } from '../download.ts';
import { useHydrated } from '../observable.ts';
import { capitalised } from '../text/Prose.tsx';
import { IgnoredFiles } from './IgnoredFiles.tsx';
import { marksIn } from './settings-box/marks.ts';
import { SettingsBox } from './settings-box/SettingsBox.tsx';
import { useSettledTexts } from './use-settled-texts.ts';
import './permissions.css';

const TOO_LARGE = 'That is over 1 MB, the limit for a settings file, so nothing has changed.';

export interface SettingsFilesHandle {
  /** Shows a file, with the cursor on a line. */
  show(scope: Scope, line?: number): void;
}

interface Props {
  ref?: Ref<SettingsFilesHandle>;
  texts: SettingsTexts;
  /** Their lines are marked, as are those that make a file invalid. */
  warnings?: Warning[];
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
export function SettingsFiles({ ref, texts, warnings, onType, onOpen }: Props) {
  const hydrated = useHydrated();
  const [scope, setScope] = useState<Scope>(
    (['project', ...SCOPES] as const).find((scope) => texts[scope]) ?? 'project',
  );
  const [refusal, setRefusal] = useState<string>();
  const text = texts[scope] ?? '';
  const settled = useSettledTexts(texts);
  const readings = useMemo(() => readSettingsFiles(settled), [settled]);
  const marks = useMemo(() => marksIn(scope, readings, warnings), [scope, readings, warnings]);
  const [jump, setJump] = useState<{ line: number }>();
  const id = useId();

  function show(scope: Scope, jump?: { line: number }) {
    setScope(scope);
    setJump(jump);
  }
  useImperativeHandle(ref, () => ({ show: (scope, line = 1) => show(scope, { line }) }));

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
    show(lastScope);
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
          onChange={(scope) => show(scope)}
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
      <div>
        <label htmlFor={id}>
          <code>{SETTINGS_FILES[scope]}</code>
        </label>
        <SettingsBox
          key={scope}
          id={id}
          value={text}
          marks={marks}
          jump={jump}
          readOnly={!hydrated}
          placeholder="Paste or drop the file here"
          aria-invalid={readings.some((file) => file.scope === scope && isIgnored(file))}
          onChange={({ target }) => type(target.value)}
        />
      </div>
      {refusal && (
        <p className="alert" data-tone="deny" role="alert">
          {refusal}
        </p>
      )}
      <IgnoredFiles files={readings} />
    </div>
  );
}
