import type { ReactNode } from 'react';
import type { Call } from '../../agent/conversation.ts';
import type { ImageBlock } from '../../agent/messages.ts';
import { isError, resultText, type ToolResult } from '../../agent/result.ts';
import type { CallRow } from '../../traces/timeline.ts';
import { Pill } from '../controls/Pill.tsx';
import { Code } from '../text/Code.tsx';
import { Output } from '../text/Output.tsx';
import { CallInput } from './CallInput.tsx';
import { statusOf, subjectOf } from './describe-call.ts';
import { DiffView } from './DiffView.tsx';
import { languageOfResult } from './result-language.ts';

interface Props {
  row: CallRow;
  root?: string;
  selected: boolean;
  /** Whether its result is unfolded. */
  open: boolean;
  onSelect(id: string): void;
  children?: ReactNode;
}

export function CallCard({
  row: { call, category },
  root,
  selected,
  open,
  onSelect,
  children,
}: Props) {
  const status = statusOf(call);
  const { result } = call;
  const diff = result ? result.diff : call.preview;
  return (
    <div
      className="card"
      data-call={call.name}
      data-selected={selected || undefined}
      data-asking={status.tone === 'ask' || undefined}
    >
      <button className="card-head" aria-expanded={open} onClick={() => onSelect(call.id)}>
        <span className="chip" data-tone={category}>
          {call.name}
        </span>
        <span className="card-subject">
          <code>
            <Code
              text={subjectOf(call, root)}
              language={call.name === 'Bash' ? 'bash' : undefined}
            />
          </code>{' '}
          <span className="muted">{result?.summary}</span>
        </span>
        <Pill {...status} />
      </button>
      <CallInput call={call} />
      <Hooks call={call} />
      {diff && (open || !result) && <DiffView diff={diff} />}
      {result && !diff && (open || result.failure) && <Result call={call} result={result} />}
      {children}
    </div>
  );
}

function Hooks({ call }: { call: Call }) {
  return call.hooks?.map(({ event, effect, command, exitCode, stdout, stderr }, index) => (
    <details className="card-line hook" key={index}>
      <summary>
        {event} hook {effect}
      </summary>
      <Output label="The hook" text={`$ ${command}\n${stdout}${stderr}[exit ${exitCode}]`} />
    </details>
  ));
}

export function Picture({ image: { source } }: { image: ImageBlock }) {
  const safe = /^image\/(png|jpeg|gif|webp)$/.test(source.media_type);
  return safe ? (
    <img
      className="picture"
      alt="An image in the conversation"
      src={`data:${source.media_type};base64,${source.data}`}
    />
  ) : null;
}

function Result({ call, result }: { call: Call; result: ToolResult }) {
  const text = resultText(result);
  return (
    <div data-error={isError(result) || undefined}>
      <Output label="The result" text={text} {...languageOfResult(call, text)} />
      {result.images?.map((image, index) => (
        <Picture key={index} image={image} />
      ))}
    </div>
  );
}
