import type { ConsoleEntry } from '../../../course/workbench/record.ts';
import { formatInteger } from '../../text/numbers.ts';
import { ExitStatus } from './ExitStatus.tsx';
import type { RunProps } from './shown-run.tsx';
import './run.css';

const MAX_CHARACTERS = 40_000;

/** Colour alone would not tell the streams apart. */
const SPOKEN = { stdout: '', stderr: 'On stderr: ', stdin: 'Typed: ' };

/** As a terminal does, this keeps the end of a flood, which is where the program says how it went. */
function tailOf(entries: ConsoleEntry[]): { tail: ConsoleEntry[]; leftOut: number } {
  const total = entries.reduce((sum, { text }) => sum + text.length, 0);
  const leftOut = Math.max(0, total - MAX_CHARACTERS);
  let toSkip = leftOut;
  const tail = entries.flatMap(({ stream, text }) => {
    const kept = text.slice(toSkip);
    toSkip = Math.max(0, toSkip - text.length);
    return kept ? { stream, text: kept } : [];
  });
  return { tail, leftOut };
}

export default function ConsolePanel({ run }: RunProps) {
  if (!run) {
    return (
      <p className="muted">
        Run the checks, or give your harness a task in Try it. All that it prints will be here, so{' '}
        <code>console.log</code> is a good way to see what it is doing.
      </p>
    );
  }
  const { tail, leftOut } = tailOf(run.console);
  return (
    <>
      <pre className="output program-console" tabIndex={0} role="group" aria-label="Console output">
        <span className="muted">
          $ node agent.ts {JSON.stringify(run.task)}
          {leftOut > 0 && `\n[The first ${formatInteger(leftOut)} characters are not shown]`}
          {'\n'}
        </span>
        {tail.map(({ stream, text }, index) => (
          <span key={index} data-stream={stream}>
            {SPOKEN[stream] && <span className="sr-only">{SPOKEN[stream]}</span>}
            {text}
          </span>
        ))}
      </pre>
      {run.exit ? <ExitStatus exit={run.exit} /> : <p className="muted">It is still running.</p>}
    </>
  );
}
