import { messageOf } from '../../../text/error-message.ts';
import { Button } from '../../controls/Button.tsx';
import { FilePicker } from '../../controls/FilePicker.tsx';
import { loadCode } from '../../load-failure.ts';
import { useSandbox } from '../context.ts';

/** The variant of an open sandbox that holds the learner's own project. */
const OWN = 'own';

const FOLDER_NOTE =
  'A browser cannot see a folder’s file modes, symlinks or empty folders. Load a zip to keep those.';

const loadTransfer = () => loadCode('zips', import('./transfer.ts'));

/** Lets the learner choose the starting files, and download the project. */
export function ProjectButtons() {
  const { store, outline, runId, root } = useSandbox();

  const showNote = (note?: string) => store.set({ note });

  const load = (picked: File[]) =>
    store.runTask(async (perform, signal) => {
      const { progressReporter, readPicked } = await loadTransfer();
      const { files, topFolder, leftOut } = await readPicked(
        picked,
        root,
        progressReporter(showNote, signal),
      ).catch((cause) => {
        throw new Error(
          `That project was not loaded, and nothing has changed. ${messageOf(cause)}`,
        );
      });
      await perform({ type: 'load', files, topFolder, holdHooks: true });
      const notes = [
        leftOut.length > 0 && `These were left out: ${leftOut.join(', ')}.`,
        picked[0]?.webkitRelativePath && FOLDER_NOTE,
      ];
      showNote(notes.filter(Boolean).join(' '));
    });

  const download = () =>
    store.runTask(async (_perform, signal) => {
      const { downloadProject, progressReporter } = await loadTransfer();
      // Stored work may have been restored since the button was drawn.
      const { files, root, journal } = store.state;
      await downloadProject(
        files,
        root,
        journal.config.topFolder,
        progressReporter(showNote, signal),
      );
      showNote(undefined);
    });

  return (
    <span className="button-row">
      {outline.continues && (
        <>
          <Button onClick={() => store.act({ type: 'continue' })}>Start from my build</Button>
          <Button onClick={() => store.act({ type: 'load' })}>
            Start from the ready checkpoint
          </Button>
        </>
      )}
      {runId.variant === OWN && (
        <>
          <FilePicker label="Load a folder" folder onPick={load} />
          <FilePicker label="Load a zip" accept=".zip" onPick={load} />
        </>
      )}
      <Button onClick={download}>Download as a zip</Button>
    </span>
  );
}
