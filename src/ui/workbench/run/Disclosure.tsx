import { useState, type ReactNode } from 'react';

interface Props {
  summary: ReactNode;
  startsOpen?: boolean;
  children: ReactNode;
}

/** A row that opens. Its content is drawn only while it is open, since a run can have hundreds. */
export function Disclosure({ summary, startsOpen = false, children }: Props) {
  const [open, setOpen] = useState(startsOpen);
  return (
    <details
      className="disclosure"
      open={open}
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
    >
      <summary>{summary}</summary>
      {open && <div className="stack">{children}</div>}
    </details>
  );
}
