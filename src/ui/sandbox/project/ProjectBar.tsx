import { useEffect, useState } from 'react';
import { messageOf } from '../../../text/error-message.ts';
import { Button } from '../../controls/Button.tsx';
import { FilePicker } from '../../controls/FilePicker.tsx';
import { useSandbox } from '../context.ts';

/** The variant of an open sandbox that holds the learner's own project. */
const OWN = 'own';

/** In a saved sandbox, lets the learner choose the starting files and download the project. */
export function ProjectBar() {
  const { store, outline, runId, root, files, journal, ready, heldHooks } = useSandbox();
  const [status, setStatus] = useState('Your work here is saved in this browser.');
  const { continues } = outline;
  useEffect(
    () => void import('./storage.ts').then(({ startSaving }) => startSaving(store, setStatus)),
    [store],
  );

  async function load(picked: File[]) {
    try {
      const { readPicked } = await import('./transfer.ts');
      const { files, topFolder } = await readPicked(picked, root);
      await store.act({ type: 'load', files, topFolder, holdHooks: true });
    } catch (error) {
      store.set({
        problem: `That project was not loaded, and nothing has changed. ${messageOf(error)}`,
      });
    }
  }

  async function carryOver(from: string) {
    const files = await (await import('./storage.ts')).storedFiles(from).catch(() => undefined);
    if (files) await store.act({ type: 'load', files });
    else
      store.set({
        problem: 'This browser has no build from the lesson before. Use the ready checkpoint.',
      });
  }

  return (
    <>
      <div className="banner" data-tone="">
        <span role="status">{status}</span>
        <span className="button-row">
          {continues && <Button onClick={() => carryOver(continues)}>Start from my build</Button>}
          {continues && (
            <Button onClick={() => store.act({ type: 'load' })}>
              Start from the ready checkpoint
            </Button>
          )}
          {runId.variant === OWN && <FilePicker label="Load a folder" folder onPick={load} />}
          {runId.variant === OWN && <FilePicker label="Load a zip" accept=".zip" onPick={load} />}
          <Button
            unavailable={!ready}
            onClick={async () =>
              (await import('./transfer.ts')).downloadProject(files, root, journal.config.topFolder)
            }
          >
            Download as a zip
          </Button>
        </span>
      </div>
      {heldHooks.length > 0 && (
        <div className="banner" data-tone="ask" role="alert">
          <span>This project has hooks, which will not run until you accept them:</span>
          <Button onClick={() => store.act({ type: 'accept-hooks' })}>Accept these hooks</Button>
          <pre className="output held-hooks" tabIndex={0}>
            {heldHooks.join('\n')}
          </pre>
        </div>
      )}
    </>
  );
}
