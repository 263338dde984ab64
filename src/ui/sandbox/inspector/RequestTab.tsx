import { useState } from 'react';
import { Conversation } from '../../../agent/conversation.ts';
import { inMemoryLog } from '../../../agent/events.ts';
import { estimateTokens } from '../../../models/cost/tokens.ts';
import { counted } from '../../../text/counted.ts';
import { formatInteger } from '../../text/numbers.ts';
import { Output } from '../../text/Output.tsx';
import { useSandbox } from '../context.ts';

const MAX_IMAGE_LENGTH = 80;

const json = (value: unknown) =>
  JSON.stringify(
    value,
    (key, item: unknown) =>
      key === 'data' && typeof item === 'string' && item.length > MAX_IMAGE_LENGTH
        ? `${item.slice(0, MAX_IMAGE_LENGTH)}…`
        : item,
    2,
  );

function Section({ title, value, open }: { title: string; value: unknown; open?: boolean }) {
  return (
    <details open={open}>
      <summary>
        <code>{title}</code>{' '}
        <span className="muted">≈ {formatInteger(estimateTokens(value))} tokens</span>
      </summary>
      <Output label={title} text={json(value)} />
    </details>
  );
}

/** Requests are never stored: each is rebuilt from the events that came before its response. */
export function RequestTab() {
  const {
    journal: { events },
    waiting,
  } = useSandbox();
  const [choice, setChoice] = useState<{ number: number; of: number }>();
  const answered = events.flatMap((event, index) =>
    event.type === 'response' && !event.agent ? index : [],
  );
  const count = Math.max(
    1,
    answered.length +
      (waiting.for === 'response' || (waiting.for === 'step' && waiting.next === 'request')
        ? 1
        : 0),
  );
  const number = choice?.of === events.length ? choice.number : Math.max(1, answered.length);

  const end = answered[number - 1];
  const { system, tools, messages } = new Conversation(inMemoryLog(events.slice(0, end))).request();
  const reply = events[end ?? -1];
  return (
    <div className="stack request">
      <div className="button-row">
        <select
          className="field snug"
          aria-label="Which request"
          value={number}
          onChange={({ target }) => setChoice({ number: Number(target.value), of: events.length })}
        >
          {Array.from({ length: count }, (_, index) => (
            <option key={index} value={index + 1}>
              Request {index + 1}
            </option>
          ))}
        </select>
        <span className="muted">
          {reply ? 'Sent' : 'About to be sent'}, with {counted(tools.length, 'tool')} and{' '}
          {counted(messages.length, 'message')}
        </span>
      </div>
      <div>
        <Section title="system" value={system} />
        <Section title="tools" value={tools} open={!reply && tools.length === 1} />
        <Section title="messages" value={messages} open={!reply || number > 1} />
      </div>
      {reply?.type === 'response' && (
        <div>
          <strong>Received</strong>
          <Output label="The response" text={json(reply.response)} />
        </div>
      )}
    </div>
  );
}
