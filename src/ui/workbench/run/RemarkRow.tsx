import type { Remark } from '../../../course/workbench/try-it/events.ts';
import { seconds } from './seconds.ts';
import { Prose } from '../../text/Prose.tsx';
import { endOf, startOf } from './text-ends.ts';

const MAX_LENGTH = 500;

export function RemarkRow({ remark }: { remark: Remark }) {
  return (
    <div className="row" data-kind={remark.kind}>
      <Body remark={remark} />
    </div>
  );
}

function Body({ remark }: { remark: Remark }) {
  switch (remark.kind) {
    case 'error':
      return (
        <div className="alert" data-tone="deny">
          <p>
            <strong>
              Request {remark.request} got {remark.status}:
            </strong>{' '}
            {startOf(remark.message, MAX_LENGTH)}
          </p>
          {remark.explanation && (
            <p className="explanation">
              <Prose text={startOf(remark.explanation, MAX_LENGTH)} />
            </p>
          )}
        </div>
      );
    case 'retry':
      return (
        <p className="aside said">
          <strong>Retry</strong> Your harness sent the same request again,{' '}
          {remark.waited > 0 ? `after ${seconds(remark.waited)}` : 'without waiting'}.
        </p>
      );
    case 'question': {
      // What it printed before the question is in the Console, and the call is in the card above.
      const lastLine = remark.question.trim().split('\n').at(-1) ?? '';
      return (
        <p className="aside said">
          <strong>Asked</strong> {endOf(lastLine, MAX_LENGTH)}{' '}
          {remark.answer ? <kbd>{remark.answer}</kbd> : '(You typed an empty line.)'}
        </p>
      );
    }
  }
}
