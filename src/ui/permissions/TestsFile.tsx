import { useState } from 'react';
import { MAX_SETTINGS_BYTES } from '../../permissions/settings/settings-file.ts';
import {
  parseTests,
  serialiseTests,
  TESTS_FILE,
  type Expectation,
} from '../../policy/permission-tests.ts';
import { messageOf } from '../../text/error-message.ts';
import { Button } from '../controls/Button.tsx';
import { FilePicker } from '../controls/FilePicker.tsx';
import { download } from '../download.ts';
import { Prose } from '../text/Prose.tsx';

interface Props {
  expectations: Expectation[];
  onImport(imported: Expectation[]): void;
}

/** Exports the list as the file that `dispatch-lab check` runs, and imports such a file. */
export function TestsFile({ expectations, onImport }: Props) {
  const [refusal, setRefusal] = useState<string>();

  async function read(file: File) {
    try {
      if (file.size > MAX_SETTINGS_BYTES) throw new Error('It is over the limit of 1 MB.');
      const imported = parseTests(await file.text());
      if (imported.length === 0) throw new Error('It holds no calls.');
      onImport(imported);
      setRefusal(undefined);
    } catch (error) {
      setRefusal(`${file.name} was not imported. ${messageOf(error)}`);
    }
  }

  return (
    <>
      <div className="button-row">
        <Button
          unavailable={expectations.length === 0}
          onClick={() =>
            download('permission-tests.json', serialiseTests(expectations), 'application/json')
          }
        >
          Export the list
        </Button>
        <FilePicker label="Import a list" onPick={([file]) => file && read(file)} />
      </div>
      {refusal && (
        <p className="alert" data-tone="deny" role="alert">
          <Prose text={refusal} />
        </p>
      )}
      <p className="muted">
        Keep the export in your project as <code>{TESTS_FILE}</code>, and{' '}
        <code>dispatch-lab check</code> will run it. The end of this page says how.
      </p>
    </>
  );
}
