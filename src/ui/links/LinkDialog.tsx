import { useEffect, useId, useMemo, useRef, useState } from 'react';
import { MAX_INFLATED_BYTES } from '../../storage/link/fragment.ts';
import type { Link } from '../../storage/link/schema.ts';
import { withoutSecrets } from '../../storage/link/secrets.ts';
import { Button } from '../controls/Button.tsx';
import { Prose } from '../text/Prose.tsx';
import { LinkAddress } from './LinkAddress.tsx';
import { partsOf } from './parts.ts';
import './links.css';

interface Props {
  /** All that could be shared, secrets included. */
  content: Link;
  /** Says where the link leads. */
  summary: string;
  onClose(): void;
}

/** Shows what a link will hold, and lets the sender leave parts out before they copy it. */
export function LinkDialog({ content, summary, onClose }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const title = useId();
  const [omitted, setOmitted] = useState<string[]>([]);
  const { link: whole, notes } = useMemo(() => withoutSecrets(content), [content]);
  const parts = useMemo(() => partsOf(whole), [whole]);
  const link = useMemo(
    () =>
      parts
        .filter(({ label }) => omitted.includes(label))
        .reduce((rest, part) => part.omit(rest), whole),
    [whole, parts, omitted],
  );
  useEffect(() => dialog.current?.showModal(), []);

  return (
    <dialog className="link-dialog frame" ref={dialog} aria-labelledby={title} onClose={onClose}>
      <div className="button-row spread">
        <h2 id={title}>What the link will hold</h2>
        <Button onClick={() => dialog.current?.close()}>Close</Button>
      </div>
      <div className="link-contents stack">
        <p>{summary}</p>
        {parts.length > 0 && (
          <p className="muted">
            Anyone who has the link can read what is ticked, so look it over. <code>env</code> is
            always left out of settings.
          </p>
        )}
        {notes.length > 0 && (
          <ul className="alert plain-list" data-tone="ask" aria-label="Left out">
            {notes.map((note) => (
              <li key={note}>
                <Prose text={note} />
              </li>
            ))}
          </ul>
        )}
        {parts.map(({ label, text }) => {
          const isHeld = !omitted.includes(label);
          const toggle = () =>
            setOmitted(isHeld ? [...omitted, label] : omitted.filter((it) => it !== label));
          return (
            <div key={label}>
              <label className="check">
                <input type="checkbox" checked={isHeld} onChange={toggle} /> {label}
              </label>
              <pre className="output" tabIndex={0} hidden={!isHeld}>
                {text.slice(0, MAX_INFLATED_BYTES)}
              </pre>
            </div>
          );
        })}
      </div>
      <LinkAddress link={link} />
    </dialog>
  );
}
