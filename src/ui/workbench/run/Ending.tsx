import type { RunRecord } from '../../../course/workbench/record.ts';
import { Button } from '../../controls/Button.tsx';
import { Excerpt } from '../../text/Output.tsx';
import { useSource, useWorkbench } from '../context.ts';
import { ExitStatus } from './ExitStatus.tsx';
import { useTryIt } from './try-it-store.ts';

/** How the latest run ended, with the way to the line at fault. */
export function Ending({ run: { exit, console }, source }: { run: RunRecord; source: string }) {
  const { store } = useWorkbench();
  const { tryIt } = useTryIt();
  const isCurrent = useSource() === source;
  if (!exit) return null;
  const line = exit.error?.line;
  // A program that catches its own error says why it gave up on stderr, and nowhere else.
  const last = console.at(-1);
  const lastWords = !exit.error && exit.exitCode !== 0 && last?.stream === 'stderr' && last.text;

  return (
    <>
      {lastWords && <Excerpt label="Its last words on stderr" text={lastWords} />}
      <ExitStatus exit={exit} />
      {line !== undefined && (
        <div className="button-row">
          <Button
            unavailable={!isCurrent}
            onClick={() => {
              tryIt.reveal();
              store.goToLine(line);
            }}
          >
            Go to line {line}
          </Button>
        </div>
      )}
    </>
  );
}
