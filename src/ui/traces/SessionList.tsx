import { useMemo } from 'react';
import { counted } from '../../text/counted.ts';
import { useObserved } from '../observable.ts';
import { overview } from './place.ts';
import { openSession, type Session } from './store.ts';
import { useShowMore } from '../controls/use-show-more.tsx';

const PAGE = 100;
const DAY = new Intl.DateTimeFormat(undefined, { dateStyle: 'full' });
const TIME = new Intl.DateTimeFormat(undefined, { timeStyle: 'short' });

const dayOf = ({ at }: Session) => (at ? DAY.format(at) : 'No date');

/** Lists the sessions by day, the newest first. */
export function SessionList({ sessions }: { sessions: Session[] }) {
  const { search } = useObserved(overview);
  const found = useMemo(() => {
    const wanted = search.trim().toLowerCase();
    return sessions
      .map((session, index) => ({ ...session, index }))
      .filter(({ title, name, root = '' }) =>
        `${title}\n${name}\n${root}`.toLowerCase().includes(wanted),
      )
      .sort((one, other) => (other.at ?? 0) - (one.at ?? 0));
  }, [sessions, search]);
  const { shown, showMore } = useShowMore(found, PAGE, 'sessions');

  return (
    <div className="stack session-list">
      <div className="button-row">
        <input
          className="field"
          type="search"
          aria-label="Find a session"
          placeholder="Find a title, a project or a file"
          value={search}
          onChange={({ target }) => overview.set({ search: target.value })}
        />
        <span className="muted" role="status">
          {search ? `Found ${counted(found.length, 'session')}.` : 'Choose one to replay it.'}
        </span>
      </div>
      {[...Map.groupBy(shown, dayOf)].map(([day, ofDay]) => (
        <div key={day}>
          <h2>{day}</h2>
          <ul className="plain-list trace-list">
            {ofDay.map(({ name, root, title, at, requests, index }) => (
              <li key={index}>
                <button className="link-button" onClick={() => openSession(index)}>
                  {title}
                </button>
                <span className="muted">
                  {at ? `${TIME.format(at)}, ` : ''}
                  {counted(requests, 'request')}, {root ?? name}
                </span>
              </li>
            ))}
          </ul>
        </div>
      ))}
      {showMore}
    </div>
  );
}
