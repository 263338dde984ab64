import type { ReactNode } from 'react';
import type { Link } from '../../storage/link/schema.ts';
import { Button } from '../controls/Button.tsx';
import { partsOf } from './parts.ts';
import './links.css';

/** The reader followed a link to see this, and it may be far down a lesson. */
function reveal(notice: HTMLElement | null): void {
  notice?.scrollIntoView();
  notice?.focus({ preventScroll: true });
}

interface Props {
  link: Link;
  /** Says what is on show. */
  text: string;
  /** The buttons. */
  children: ReactNode;
}

/** Marks what is below it as coming from a link. */
export function LinkNotice({ link, text, children }: Props) {
  return (
    <section
      className="app link-notice stack"
      data-tone="you"
      aria-label="From a link"
      tabIndex={-1}
      ref={reveal}
    >
      <div className="button-row spread">
        <p>
          <strong>From a link.</strong> {text}
        </p>
        <div className="button-row">{children}</div>
      </div>
      <details>
        <summary>What the link holds</summary>
        {partsOf(link).map(({ label, text }, index) => (
          <div key={index}>
            {label}
            <pre className="output" tabIndex={0}>
              {text}
            </pre>
          </div>
        ))}
      </details>
    </section>
  );
}

export function LinkProblem({ problem, onClose }: { problem: string; onClose(): void }) {
  return (
    <div className="app link-notice button-row spread" data-tone="deny" tabIndex={-1} ref={reveal}>
      <p role="alert">
        <strong>This link cannot be opened.</strong> {problem} Your own work is below, unchanged.
      </p>
      <Button onClick={onClose}>Dismiss</Button>
    </div>
  );
}
