import { memo, type CSSProperties, type ReactNode } from 'react';
import type { Row } from '../../traces/timeline.ts';
import { displayPath } from '../../workspace/paths.ts';
import { Icon } from '../controls/Icon.tsx';
import { ModelText } from '../text/ModelText.tsx';
import { Excerpt } from '../text/Output.tsx';
import { Prose } from '../text/Prose.tsx';
import { CallCard } from './CallCard.tsx';
import { CompactionRow } from './CompactionRow.tsx';
import type { Status } from './describe-call.ts';
import { Picture } from './Picture.tsx';
import './timeline.css';

interface Props {
  row: Row;
  root?: string;
  selected?: boolean;
  open?: boolean;
  status?: Status;
  onSelect(id: string): void;
  /** Extra content, which is shown inside a call's card or after a message. */
  children?: ReactNode;
}

const STOP_MESSAGES = {
  finished: 'Finished.',
  'max-tokens': 'The response reached the output limit, so it is cut short.',
  interrupted: 'The turn was interrupted. The agent is waiting for you.',
  'turn-limit': 'The agent reached its limit of requests for one turn, and stopped.',
  error: 'The run stopped on an error.',
};

/** One row of a run, in a lesson or in a replay. */
export const TimelineRow = memo(function TimelineRow(props: Props) {
  const { depth, kind } = props.row;
  return (
    <div
      className="row"
      data-kind={kind}
      data-nested={depth > 0 || undefined}
      style={{ '--depth': Math.min(depth, 4) } as CSSProperties}
    >
      <Body {...props} />
    </div>
  );
});

function Note({ text }: { text: string }) {
  return (
    <p className="note">
      <Icon name="note" />
      <span>
        <Prose text={text} />
      </span>
    </p>
  );
}

function Body({
  row,
  root = '',
  selected = false,
  open = false,
  status,
  onSelect,
  children,
}: Props) {
  switch (row.kind) {
    case 'prompt':
      return (
        <div className="bubble" data-tone={row.agent ? 'model' : 'you'}>
          <p className="said">
            <strong>{row.agent ? 'Task' : 'You'}</strong> <Prose text={row.text} />
          </p>
          {row.images?.map((image, index) => (
            <Picture key={index} image={image} />
          ))}
          {children}
        </div>
      );
    case 'response':
      return (
        <>
          <p className="rule">
            {row.agent ? 'Inner response' : 'Response'} {row.number}
          </p>
          {row.thinking && (
            <details className="thinking">
              <summary>Thinking</summary>
              <p className="said">{row.thinking}</p>
            </details>
          )}
          {row.text && <ModelText text={row.text} />}
          {row.note && <Note text={row.note} />}
        </>
      );
    case 'call':
      return <CallCard {...{ row, root, selected, open, status, onSelect, children }} />;
    case 'compaction':
      return (
        <>
          <CompactionRow row={row} />
          {row.note && <Note text={row.note} />}
        </>
      );
    case 'notice':
      return (
        <p className="aside said">
          <strong>Harness</strong> {row.text}
        </p>
      );
    case 'warning':
      return (
        <p className="alert" data-tone="ask">
          <Prose text={row.text} />
        </p>
      );
    case 'edit':
      return (
        <p className="aside">
          You edited <code>{displayPath(root, row.path)}</code>. No message about that goes to the
          model.
        </p>
      );
    case 'terminal':
      return (
        <details className="aside">
          <summary>
            You ran <code>{row.line}</code>
            {row.exitCode !== 0 && `, which exited with ${row.exitCode}`}
          </summary>
          <Excerpt label="Its output" text={row.output} />
        </details>
      );
    case 'stop':
      return (
        <p className="alert" data-tone={row.reason === 'error' ? 'deny' : ''}>
          {row.message ?? STOP_MESSAGES[row.reason]}
        </p>
      );
  }
}
