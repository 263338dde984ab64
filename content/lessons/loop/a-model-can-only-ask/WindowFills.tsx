import { requestsOf } from '#example';
import { Column, counted, percent, sizeOf, Slider, tokens } from '#figure';
import { CONTEXT_WINDOW } from '#src/models/cost/meter.ts';
import { FILE_LINES, longFileRun } from './examples.ts';
import './figures.css';

const SQUARE = 1000;
const FILE_COUNTS = [0, 10, 20, 30, 40, 50, 60, 70];

const [start = 0, afterOneFile = 0] = requestsOf(longFileRun).map(({ size }) => sizeOf(size));

function sentence(files: number, size: number): string {
  const request = `After ${counted(files, 'file')}, a request is ${tokens(size)}`;
  if (files === 0) return `The first request is ${tokens(size)}, which is a sliver of one square.`;
  if (size > CONTEXT_WINDOW)
    return `${request}. That no longer fits, so something has to be left out.`;
  return `${request}, which is ${percent(size / CONTEXT_WINDOW)} of the window.`;
}

export function WindowFills() {
  const frames = FILE_COUNTS.map((files) => {
    const size = start + files * (afterOneFile - start);
    const squares = Array.from({ length: CONTEXT_WINDOW / SQUARE }, (_, index) =>
      Math.min(1, Math.max(0, size / SQUARE - index)),
    );
    return {
      option: String(files),
      says: sentence(files, size),
      view: (
        <Column title={`The context window. Each square is ${tokens(SQUARE)}.`}>
          <div
            className="squares"
            data-tone={size > CONTEXT_WINDOW ? 'deny' : 'result'}
            aria-hidden="true"
          >
            {squares.map((filled, index) => (
              <span key={index}>{filled > 0 && <span style={{ width: percent(filled) }} />}</span>
            ))}
          </div>
        </Column>
      ),
    };
  });
  return <Slider label={`Files read, of ${FILE_LINES} lines each`} frames={frames} start={1} />;
}
