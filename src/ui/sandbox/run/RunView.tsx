import { Fragment, useLayoutEffect, useRef, useState } from 'react';
import type { CallRow } from '../../../traces/timeline.ts';
import { onDemand } from '../../controls/on-demand.tsx';
import { ReplyStatus } from '../../live/ReplyStatus.tsx';
import { TodoList } from '../../timeline/CallInput.tsx';
import { TimelineRow } from '../../timeline/TimelineRow.tsx';
import { currentCall, useSandbox } from '../context.ts';
import { Feedback } from '../Feedback.tsx';
import { useOneColumn } from '../layout.ts';
import { StepButtons, StopButton } from '../StepButtons.tsx';
import { useFollowRun } from './follow.ts';
import { MessageEditor } from './MessageEditor.tsx';
import { NextMove } from './NextMove.tsx';
import { PermissionPrompt } from './PermissionPrompt.tsx';
import { PredictionCard } from './PredictionCard.tsx';
import { QuestionDialog } from './QuestionDialog.tsx';
import './run.css';

const LivePanel = onDemand(() => import('../../live/LivePanel.tsx'));

/** Only the last rows of a long run are drawn, so that stepping does not slow down as it grows. */
const PAGE_OF_ROWS = 80;

export function RunView() {
  const sandbox = useSandbox();
  const { store, rows, root, runId, variant, waiting, predictions, settledAt, selected, streamed } =
    sandbox;
  const [shown, setShown] = useState(PAGE_OF_ROWS);
  const scroller = useRef<HTMLDivElement>(null);
  const oneColumn = useOneColumn();
  const current = currentCall(sandbox);
  const first = Math.max(0, rows.length - shown);
  const todos = rows.findLast(
    (row): row is CallRow =>
      row.kind === 'call' &&
      row.call.name === 'TodoWrite' &&
      !row.agent &&
      row.call.result?.summary !== undefined,
  );

  useFollowRun(scroller);
  useLayoutEffect(() => {
    if (selected)
      scroller.current?.querySelector('[data-selected]')?.scrollIntoView({ block: 'nearest' });
  }, [selected]);

  function extraFor(row: (typeof rows)[number], index: number) {
    if (row.kind === 'prompt')
      return index === 0 && (variant.promptEditable || runId.driver === 'live') ? (
        <MessageEditor text={row.text} />
      ) : undefined;
    if (row.kind !== 'call' || !('callId' in waiting) || waiting.callId !== row.call.id)
      return undefined;
    return waiting.for === 'approval' ? (
      <PermissionPrompt call={row.call} />
    ) : (
      <QuestionDialog call={row.call} />
    );
  }

  return (
    <div className="run">
      <div className="run-scroller" ref={scroller} tabIndex={0} role="group" aria-label="Timeline">
        {runId.driver === 'live' && (
          <div className="row">
            <LivePanel />
          </div>
        )}
        {first > 0 && (
          <button className="link-button" onClick={() => setShown(shown + PAGE_OF_ROWS)}>
            Show earlier steps
          </button>
        )}
        {rows.slice(first).map((row, offset) => {
          const index = first + offset;
          // The latest response's calls stay unfolded, and so does every change to a file.
          const open =
            row.kind === 'call' &&
            (row === current ||
              (!selected && row.event === current?.event) ||
              row.call.result?.diff !== undefined);
          return (
            <Fragment key={`${runId.variant}/${runId.driver}/${index}`}>
              <TimelineRow
                row={row}
                root={root}
                selected={row === current}
                open={open}
                onSelect={store.select}
              >
                {extraFor(row, index)}
              </TimelineRow>
              {predictions
                .filter(({ id }) => settledAt.get(id) === index + 1)
                .map((it) => (
                  <PredictionCard key={it.id} prediction={it} />
                ))}
            </Fragment>
          );
        })}
        {streamed && (
          <div className="row" data-kind="draft">
            <p className="said thinking">{streamed.thinking}</p>
            <p className="said">{streamed.text}</p>
          </div>
        )}
        {streamed && <ReplyStatus draft={streamed} />}
        {oneColumn && <Feedback />}
        {predictions
          .filter(({ answer }) => answer === undefined)
          .map((it) => (
            <PredictionCard key={it.id} prediction={it} />
          ))}
        <NextMove />
      </div>
      {todos && (
        <div className="run-todos">
          <p className="card-line muted">The model’s to-do list</p>
          <TodoList call={todos.call} />
        </div>
      )}
      <div className="one-column-only">
        <div className="step-bar">
          <StopButton />
          <StepButtons />
        </div>
      </div>
    </div>
  );
}
