import type { ReactNode } from 'react';
import type { FileDiff } from '../../agent/diff.ts';
import type { Tone } from './Block.tsx';

export interface Line {
  text: ReactNode;
  /** Highlights the line. */
  tone?: Tone;
  /** What stands in the margin, in place of the line's number. */
  margin?: string;
}

/** A file, or part of one, with some of its lines highlighted. */
export function Listing({ title, lines }: { title: string; lines: Line[] }) {
  return (
    <div className="listing">
      <p>{title}</p>
      <pre>
        {lines.map(({ text, tone, margin }, index) => (
          <span key={index} data-tone={tone}>
            <span className="listing-margin">{margin ?? index + 1}</span>
            <span>{text}</span>
          </span>
        ))}
      </pre>
    </div>
  );
}

/** Splits a file's text into lines. `toneOf` picks out those to highlight. */
export function linesIn(
  text = '',
  toneOf?: (line: string, number: number) => Tone | false,
): Line[] {
  const lines = text.replace(/\n$/, '').split('\n');
  return lines.map((line, index) => ({ text: line, tone: toneOf?.(line, index + 1) || undefined }));
}

const CHANGES = {
  added: { tone: 'allow', margin: '+' },
  removed: { tone: 'deny', margin: '−' },
  kept: { margin: '' },
} as const;

export function Diff({ title, diff }: { title: string; diff: FileDiff }) {
  const lines = diff.hunks.flatMap((hunk, index) => [
    ...(index > 0 ? [{ text: '', margin: '⋮' }] : []),
    ...hunk.map(({ change, text }) => ({ text, ...CHANGES[change] })),
  ]);
  return <Listing title={title} lines={lines} />;
}
