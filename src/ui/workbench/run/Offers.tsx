import { Prose } from '../../text/Prose.tsx';
import { useWorkbench } from '../context.ts';
import { focusTaskButton } from './follow.ts';
import { useTryIt } from './try-it-store.ts';

/** The tasks that have a script. Pressing one runs it. */
export function Offers() {
  const { outline } = useWorkbench();
  const { tryIt, latest } = useTryIt();
  return (
    <details className="offers" open={!latest}>
      <summary>Tasks that the script can follow</summary>
      <ul className="plain-list">
        {outline.offers.map(({ text, shows }) => (
          <li key={text}>
            <button
              className="link-button"
              onClick={({ currentTarget }) => {
                focusTaskButton(currentTarget);
                void tryIt.run(text);
              }}
            >
              {text}
            </button>
            <p className="muted">
              <Prose text={shows} />
            </p>
          </li>
        ))}
      </ul>
    </details>
  );
}
