import { Segmented } from '../../controls/Segmented.tsx';
import { useObserved } from '../../observable.ts';
import { useSource, useWorkbench } from '../context.ts';
import { FILE_NAME, harnessFile } from '../file.ts';

/** Says what the editor below it shows, and opens and closes the comparison. */
export function FileBar() {
  const { store, outline, comparing } = useWorkbench();
  const source = useSource();
  const isStandIn =
    useObserved(harnessFile).value.source === undefined && outline.earlier.length > 0;
  const references = [
    { value: 'start', label: outline.earlier.length > 0 ? 'The step before' : 'The start' },
    { value: 'reference', label: 'This step’s solution' },
  ] as const;

  return (
    <div className="workbench-file-bar button-row">
      {comparing ? (
        <>
          <Segmented
            label="Compare your file with"
            options={references}
            value={comparing}
            onChange={(comparing) => store.set({ comparing })}
          />
          <span className="muted">
            {source === outline[comparing]
              ? 'Yours is the same'
              : '− only in yours, + only in this'}
          </span>
        </>
      ) : (
        <>
          <code>{FILE_NAME}</code>
          {isStandIn ? (
            <span className="muted">Our solution so far</span>
          ) : (
            <span className="workbench-keys muted">
              Ctrl/⌘+Enter runs the checks · Ctrl/⌘+] indents
            </span>
          )}
        </>
      )}
      <button
        className="link-button"
        onClick={() => store.set({ comparing: comparing ? undefined : 'start' })}
      >
        {comparing ? 'Back to your file' : 'Compare'}
      </button>
    </div>
  );
}
