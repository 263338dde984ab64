import { useMemo } from 'react';
import type { Usage } from '../../../agent/messages.ts';
import type { Exchange } from '../../../course/workbench/record.ts';
import { messageCountOf, modelResponseIn } from '../../../course/workbench/try-it/read-exchange.ts';
import { counted } from '../../../text/counted.ts';
import { formatInteger } from '../../text/numbers.ts';
import { Disclosure } from './Disclosure.tsx';
import { HttpMessage } from './HttpMessage.tsx';
import { seconds } from './seconds.ts';
import type { RunProps } from './shown-run.tsx';
import { startOf } from './text-ends.ts';
import './run.css';

const MAX_LINE_LENGTH = 60;

export default function RequestsPanel({ run }: RunProps) {
  if (!run) {
    return (
      <p className="muted">
        Run the checks, or give your harness a task in Try it. Each request that it sends will be
        here, with the API’s response.
      </p>
    );
  }
  if (run.exchanges.length === 0)
    return (
      <p>Your program {run.exit ? 'ended without sending a request' : 'has sent nothing yet'}.</p>
    );
  return (
    <ol className="plain-list" aria-label="Requests">
      {run.exchanges.map((exchange, index) => (
        <li key={index}>
          <ExchangeRow
            exchange={exchange}
            number={index + 1}
            startsOpen={run.exchanges.length === 1}
          />
        </li>
      ))}
    </ol>
  );
}

interface RowProps {
  exchange: Exchange;
  number: number;
  startsOpen: boolean;
}

function ExchangeRow({ exchange: { request, response, sentAt }, number, startsOpen }: RowProps) {
  const { pathname, search } = new URL(request.url);
  const line = `${request.method} ${pathname}${search}`;
  const answer = response && modelResponseIn(response);
  const messages = useMemo(() => messageCountOf(request), [request]);
  const summary = (
    <>
      <strong>{number}</strong> <code>{startOf(line, MAX_LINE_LENGTH)}</code>{' '}
      <span className="pill" data-tone={response ? (answer ? 'allow' : 'deny') : ''}>
        {response?.status ?? 'no response'} {answer?.stop_reason}
      </span>{' '}
      <span className="sent muted">
        {messages !== undefined && `${counted(messages, 'message')}, `}at {seconds(sentAt)}
      </span>
      {answer?.usage && <span className="usage muted">{describeUsage(answer.usage)}</span>}
    </>
  );
  return (
    <Disclosure summary={summary} startsOpen={startsOpen}>
      <HttpMessage name="Request" line={line} {...request} />
      {response && <HttpMessage name="Response" line={`HTTP ${response.status}`} {...response} />}
    </Disclosure>
  );
}

function describeUsage(usage: Usage): string {
  const counts = [
    [usage.input_tokens, 'in'],
    [usage.cache_read_input_tokens, 'read from cache'],
    [usage.cache_creation_input_tokens, 'written to cache'],
    [usage.output_tokens, 'out'],
  ] as const;
  return `Tokens: ${counts.map(([count = 0, kind]) => `${formatInteger(count)} ${kind}`).join(', ')}`;
}
