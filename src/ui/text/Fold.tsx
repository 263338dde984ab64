import { useState, type ReactNode } from 'react';
import './fold.css';

const MAX_UNFOLDED_ROWS = 18;
/** About how many characters fit across a pane before a line wraps. */
const ROW_LENGTH = 70;

/**
 * Shows only the top of a long text, with a button for the rest. A scroll bar would trap the wheel
 * or the finger of someone who is scrolling the timeline around it.
 */
export function Fold({ lines, children }: { lines: readonly string[]; children: ReactNode }) {
  const [unfolded, setUnfolded] = useState(false);
  const rows = lines.reduce((sum, { length }) => sum + (Math.ceil(length / ROW_LENGTH) || 1), 0);
  const isLong = rows > MAX_UNFOLDED_ROWS;
  return (
    <div className="fold" data-folded={(isLong && !unfolded) || undefined}>
      {children}
      {isLong && (
        <button
          className="link-button"
          aria-expanded={unfolded}
          onClick={() => setUnfolded(!unfolded)}
        >
          {unfolded ? 'Show less' : 'Show all'}
        </button>
      )}
    </div>
  );
}
