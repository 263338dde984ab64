import { useState, type ReactNode } from 'react';
import { useHydrated } from '../observable.ts';

interface Props {
  className: 'button' | 'link-button';
  /** Its code should load on demand, since most readers never copy a link. */
  dialog(close: () => void): ReactNode;
}

export function CopyLink({ className, dialog }: Props) {
  const [open, setOpen] = useState(false);
  const hydrated = useHydrated();
  return (
    <>
      <button
        className={className}
        aria-haspopup="dialog"
        disabled={!hydrated}
        onClick={() => setOpen(true)}
      >
        Copy link
      </button>
      {open && dialog(() => setOpen(false))}
    </>
  );
}
