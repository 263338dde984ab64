import type { CSSProperties } from 'react';
import { isError } from '../../agent/result.ts';
import type { CallRow, Row } from '../../traces/timeline.ts';
import { statusOf } from './describe-call.ts';
import './sequence.css';

const ACTORS = ['You', 'Harness', 'Model', 'Tools'] as const;
type Actor = (typeof ACTORS)[number];

interface Arrow {
  from: Actor;
  to: Actor;
  label: string;
  tone?: string;
  depth: number;
}

const MAX_ROWS = 150;

function* arrowsOfCall({ call, category, depth }: CallRow, inner: Arrow[]): Generator<Arrow> {
  const { name, decision, answer, result } = call;
  const { label, tone } = statusOf(call);
  if (answer || tone === 'ask')
    yield { from: 'Harness', to: 'You', label: `${name}?`, tone: 'ask', depth };
  if (answer)
    yield {
      from: 'You',
      to: 'Harness',
      label: answer.choice,
      tone: answer.choice === 'no' ? 'deny' : 'allow',
      depth,
    };

  const refused =
    result?.failure === 'denied' ||
    result?.failure === 'rejected' ||
    (result?.failure && !decision);
  if (refused)
    yield { from: 'Harness', to: 'Harness', label: `${name}: ${label}`, tone: 'deny', depth };
  if (refused || (!result && inner.length === 0)) return;
  yield { from: 'Harness', to: 'Tools', label: `run ${name}`, tone: category, depth };
  yield* inner;
  if (result)
    yield {
      from: 'Tools',
      to: 'Harness',
      label: result.summary ?? (isError(result) ? 'error' : 'result'),
      tone: isError(result) ? 'deny' : undefined,
      depth,
    };
}

/**
 * Lists one agent's arrows. A subagent's arrows go between the call that started it and its result.
 */
function arrowsOf(byAgent: Map<string | undefined, Row[]>, agent?: string): Arrow[] {
  const rows = byAgent.get(agent) ?? [];
  byAgent.delete(agent);
  return rows.flatMap((row, index): Arrow[] => {
    const { depth } = row;
    if (row.kind === 'prompt' && !agent)
      return [{ from: 'You', to: 'Harness', label: 'message', depth }];
    if (row.kind === 'call') return [...arrowsOfCall(row, arrowsOf(byAgent, row.call.id))];
    if (row.kind !== 'response') return [];

    const names: string[] = [];
    for (let next = rows[++index]; next?.kind === 'call'; next = rows[++index])
      names.push(next.call.name);
    return [
      {
        from: 'Harness',
        to: 'Model',
        label: `${agent ? 'inner ' : ''}request ${row.number}`,
        depth,
      },
      { from: 'Model', to: 'Harness', label: names.join(', ') || 'answer', tone: 'custom', depth },
      ...(row.final && !agent
        ? [{ from: 'Harness', to: 'You', label: 'answer', depth } as const]
        : []),
    ];
  });
}

/**
 * The sequence diagram of a run. It is marked up as a list, so a screen reader reads it in order.
 */
export function Sequence({ rows }: { rows: readonly Row[] }) {
  const byAgent = Map.groupBy(rows.slice(-MAX_ROWS), (row) => row.agent);
  const arrows = arrowsOf(byAgent);
  // Any rows that remain belong to subagents that started before the part of the run that is shown.
  const orphans = [...byAgent.keys()].flatMap((agent) => arrowsOf(byAgent, agent));
  return (
    <div className="sequence">
      <div className="sequence-actors" aria-hidden="true">
        {ACTORS.map((actor) => (
          <span key={actor}>{actor}</span>
        ))}
      </div>
      {rows.length > MAX_ROWS && <p className="muted">Only the latest steps are drawn.</p>}
      <ol aria-label="Messages, in order">
        {[...orphans, ...arrows].map(({ from, to, label, tone = '', depth }, index) => {
          const [start, end] = [ACTORS.indexOf(from), ACTORS.indexOf(to)];
          const style = {
            '--from': Math.min(start, end),
            '--span': Math.abs(end - start) || 1,
          } as CSSProperties;
          return (
            <li key={index} data-nested={depth > 0 || undefined}>
              <span
                style={style}
                data-tone={tone}
                data-way={end > start ? 'right' : end < start ? 'left' : 'self'}
              >
                <span className="sr-only">
                  {from} to {to}:{' '}
                </span>
                {label}
              </span>
            </li>
          );
        })}
      </ol>
    </div>
  );
}
