import type { StoppedCall, WhatIf } from '../../policy/history/what-if.ts';
import { excerptOf } from '../../policy/suggest/wording.ts';
import { counted } from '../../text/counted.ts';
import { Button } from '../controls/Button.tsx';
import { Pill } from '../controls/Pill.tsx';
import { Prose } from '../text/Prose.tsx';
import { useShowMore } from '../controls/use-show-more.tsx';

const PAGE = 10;

interface Props {
  outcome: WhatIf;
  onShow?(label: string, ids: string[]): void;
  onOpen?(call: StoppedCall): void;
}

export function StoppedCalls({ outcome: { stopped, unlisted, ids }, onShow, onOpen }: Props) {
  const { shown, showMore } = useShowMore(stopped, PAGE, 'calls');
  if (stopped.length === 0) return null;
  return (
    <section className="stack" aria-labelledby="stopped-calls">
      <h2 id="stopped-calls">Calls that would be stopped</h2>
      {onShow && ids && (
        <div className="button-row">
          {ids.ask.length > 0 && (
            <Button onClick={() => onShow('Calls that would ask', ids.ask)}>
              Replay the prompts
            </Button>
          )}
          {ids.deny.length > 0 && (
            <Button onClick={() => onShow('Calls that would be denied', ids.deny)}>
              Replay the denials
            </Button>
          )}
        </div>
      )}
      <ul className="stack plain-list parts">
        {shown.map((stop) => (
          <li className="panel" key={`${stop.session} ${stop.id}`}>
            <code>{excerptOf(stop.call)}</code>
            <Pill tone={stop.verdict} />
            <span className="muted">
              <Prose text={stop.summary} />
              {stop.times > 1 && ` This happened ${counted(stop.times, 'time')}.`}{' '}
              {onOpen && (
                <button className="link-button" onClick={() => onOpen(stop)}>
                  See it in a session
                </button>
              )}
            </span>
          </li>
        ))}
      </ul>
      {showMore ??
        (unlisted > 0 && (
          <p className="muted">
            These are the most frequent. {counted(unlisted, 'other call')} would be stopped too.
          </p>
        ))}
    </section>
  );
}
