import { useMemo, useState } from 'react';
import { formatInteger } from '../../../text/numbers.ts';
import { useSandbox } from '../../context.ts';
import { useScrollToEnd } from '../scroll-to-end.ts';
import { blocksOfResponse } from './blocks.ts';
import { BlockStack } from './BlockStack.tsx';
import { exchangeOf } from './exchange.ts';
import { RequestJson, ResponseJson } from './Json.tsx';
import './request.css';

/** One request and its response. It follows the latest, until the learner chooses another. */
export function RequestTab() {
  const { journal, rows, waiting } = useSandbox();
  const [choice, setChoice] = useState<{ number: number; among: typeof rows }>();
  const [showsJson, setShowsJson] = useState(false);
  const box = useScrollToEnd<HTMLDivElement>(rows);

  const answered = rows.filter(({ kind, agent }) => kind === 'response' && !agent).length;
  const isDue =
    waiting.for === 'response' || (waiting.for === 'step' && waiting.next === 'request');
  const count = Math.max(1, answered + Number(isDue));
  const number = choice?.among === rows ? choice.number : count;
  const { request, blocks, tokens, response } = useMemo(
    () => exchangeOf(journal.events, number),
    // eslint-disable-next-line react-hooks/exhaustive-deps -- the journal changes in place, and `rows` is new whenever it does
    [journal, number, rows],
  );

  return (
    <div className="stack request" ref={box}>
      <div className="request-bar button-row">
        <select
          className="field snug"
          aria-label="Which request"
          value={number}
          onChange={({ target }) => setChoice({ number: Number(target.value), among: rows })}
        >
          {Array.from({ length: count }, (_, index) => (
            <option key={index} value={index + 1}>
              Request {index + 1}
            </option>
          ))}
        </select>
        <span className="muted">{response ? 'Sent' : 'About to be sent'}</span>
        <button className="link-button" onClick={() => setShowsJson(!showsJson)}>
          {showsJson ? 'Show the blocks' : 'Show the JSON'}
        </button>
      </div>
      {showsJson ? (
        <RequestJson request={request} />
      ) : (
        <BlockStack label="The request" blocks={blocks} />
      )}
      <p className="muted">≈ {formatInteger(tokens)} tokens in all.</p>
      {response && (
        <>
          <p className="button-row spread">
            <strong>Response {number}</strong>
            <code>stop_reason: {response.stop_reason}</code>
          </p>
          {showsJson ? (
            <ResponseJson response={response} />
          ) : (
            <BlockStack key={number} label="The response" blocks={blocksOfResponse(response)} />
          )}
        </>
      )}
    </div>
  );
}
