import type { ReactNode } from 'react';
import type { Call } from '../../agent/conversation.ts';
import type { HookRun } from '../../agent/events.ts';
import type { CallRow } from '../../traces/timeline.ts';
import { Pill } from '../controls/Pill.tsx';
import { Code } from '../text/Code.tsx';
import { Excerpt } from '../text/Output.tsx';
import { CallInput } from './CallInput.tsx';
import { CallResult } from './CallResult.tsx';
import { statusOf, subjectOf, type Status } from './describe-call.ts';
import { DiffView } from './DiffView.tsx';

interface Props {
  row: CallRow;
  root?: string;
  selected: boolean;
  /** Whether its result is unfolded. */
  open: boolean;
  /** What the heading says of the call, if not what its events say. */
  status?: Status;
  onSelect(id: string): void;
  children?: ReactNode;
}

export function CallCard({
  row: { call, category },
  root,
  selected,
  open,
  status = statusOf(call),
  onSelect,
  children,
}: Props) {
  const { result } = call;
  const diff = result ? result.diff : call.preview;
  return (
    <div
      className="card"
      data-call={call.name}
      data-selected={selected || undefined}
      data-asking={status.tone === 'ask' || undefined}
    >
      <div className="card-call">
        <button className="card-head" aria-expanded={open} onClick={() => onSelect(call.id)}>
          <strong>Call</strong>
          <span className="chip" data-tone={category}>
            {call.name}
          </span>
          <code className="card-subject">
            <Code
              text={subjectOf(call, root)}
              language={call.name.toLowerCase() === 'bash' ? 'bash' : undefined}
            />
          </code>
          <Pill {...status} />
        </button>
        <CallInput call={call} />
        <Hooks call={call} />
        {diff && (open || !result) && <DiffView diff={diff} />}
      </div>
      {result && (
        <CallResult
          call={call}
          result={result}
          open={open || result.failure !== undefined}
          onOpen={() => onSelect(call.id)}
        />
      )}
      {children}
    </div>
  );
}

function transcriptOf({ command, stdout, stderr, exitCode, background }: HookRun): string {
  const ending = background ? 'not waited for' : `exit ${exitCode}`;
  return `$ ${command}\n${stdout}${stderr}[${ending}]`;
}

function Hooks({ call }: { call: Call }) {
  return call.hooks?.map((hook, index) => (
    <details className="card-line hook" key={index}>
      <summary>
        {hook.event} hook {hook.effect}
      </summary>
      <Excerpt label="The hook" text={transcriptOf(hook)} />
    </details>
  ));
}
