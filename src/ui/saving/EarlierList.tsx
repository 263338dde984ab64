import type { EarlierWork, Replacement } from '../../storage/earlier-work.ts';

const ORIGINS: Record<Replacement, string> = {
  back: 'Before Back',
  reset: 'Before starting over',
  rerun: 'Before starting again',
  restart: 'Before a new conversation',
  load: 'Before loading files',
  switch: 'Before another project',
  remove: 'Before a removal',
  fix: 'Before a rule was changed',
  settings: 'Before a file was replaced',
  list: 'Before a list was imported',
  reference: 'Before starting from the reference',
  restore: 'Before going back to earlier work',
  link: 'Before taking a link’s work',
  'other-tab': 'From another tab',
  import: 'From a backup',
};

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

interface Props {
  earlier: EarlierWork[];
  onRestore(id: string): void;
  onDelete(id: string): void;
}

export default function EarlierList({ earlier, onRestore, onDelete }: Props) {
  return (
    <div className="earlier-work">
      <p className="muted">If you restore one of these, what you have now is kept too.</p>
      <ul className="plain-list" aria-label="Earlier work">
        {earlier.map(({ id, replacedBy, at, summary }) => (
          <li key={id}>
            <span>
              <strong>{ORIGINS[replacedBy]}</strong>{' '}
              <span className="muted">{WHEN.format(at)}</span>
              <br />
              {summary}
            </span>
            <button className="link-button" onClick={() => onRestore(id)}>
              Restore
            </button>
            <button
              className="link-button"
              onClick={() => confirm('Delete this earlier work for good?') && onDelete(id)}
            >
              Delete
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}
