import { isSameWording } from '../../../models/scripted/wording.ts';
import { Prose } from '../../text/Prose.tsx';
import { useWorkbench } from '../context.ts';
import { focusTaskButton } from './follow.ts';
import { useTryIt } from './try-it-store.ts';

/** The tasks that have a script. Pressing one runs it. */
export function Offers() {
  const { outline } = useWorkbench();
  const { tryIt, latest } = useTryIt();
  const ranAnOffer =
    latest && outline.offers.some(({ text }) => isSameWording(text, latest.run.task));
  return (
    <details className="offers" open={!ranAnOffer}>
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
