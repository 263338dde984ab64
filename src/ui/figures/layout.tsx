import type { ReactNode } from 'react';
import { Prose } from '../text/Prose.tsx';

/** Puts its children side by side, or one above the other where the figure is narrow. */
export function Columns({ children }: { children: ReactNode }) {
  return <div className="figure-columns">{children}</div>;
}

export function Column({ title, children }: { title?: string; children: ReactNode }) {
  return (
    <div className="figure-column">
      {title && (
        <p className="figure-heading">
          <Prose text={title} />
        </p>
      )}
      {children}
    </div>
  );
}

/** Keeps small things on one line for as long as they fit. */
export function Row({ children }: { children: ReactNode }) {
  return <div className="figure-row">{children}</div>;
}

/** The changing sentence of a figure that computes as the reader types or drags. */
export function Sentence({ text }: { text: string }) {
  return (
    <p className="figure-says" role="status">
      <Prose text={text} />
    </p>
  );
}
