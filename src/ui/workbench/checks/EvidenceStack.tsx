import type { Evidence } from '../../../course/workbench/check-result.ts';

/** Each kind's colour, and the words that stand in for that colour in a screen reader. */
const KINDS: Record<Evidence['kind'], { tone: string; spoken: string }> = {
  user: { tone: 'you', spoken: 'Your program sent' },
  model: { tone: 'model', spoken: 'The model sent' },
  result: { tone: 'result', spoken: 'A result' },
  missing: { tone: 'deny', spoken: 'Missing' },
  failure: { tone: 'deny', spoken: 'The API failed' },
  terminal: { tone: 'shell', spoken: 'Your program printed' },
};

export function EvidenceStack({ evidence }: { evidence: Evidence[] }) {
  return (
    <ol className="evidence plain-list" aria-label="What happened">
      {evidence.map(({ kind, title, detail }, index) => (
        <li key={index} data-kind={kind} data-tone={KINDS[kind].tone}>
          <span className="sr-only">{KINDS[kind].spoken}: </span>
          {title}
          {detail && <pre>{detail}</pre>}
        </li>
      ))}
    </ol>
  );
}
