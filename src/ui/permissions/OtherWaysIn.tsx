import type { WayIn } from '../../policy/other-ways/other-ways.ts';
import { Prose } from '../text/Prose.tsx';

export function OtherWaysIn({ ways }: { ways: WayIn[] }) {
  return (
    <section className="stack" aria-labelledby="other-ways-in">
      <h3 id="other-ways-in">Other ways in</h3>
      <p className="muted">
        {ways.length > 0
          ? 'Each of these gets round the denial, and your settings let it run unasked.'
          : 'None of the well-known ways round this denial runs unasked. There may still be others.'}
      </p>
      {ways.length > 0 && (
        <ul className="stack plain-list ways-in">
          {ways.map(({ how, steps }) => (
            <li className="panel" key={how}>
              <p>
                <Prose text={how} />
              </p>
              {steps.map(({ call, reason }) => (
                <p key={call}>
                  <code>{call}</code>{' '}
                  <span className="muted">
                    runs, because <Prose text={reason} />.
                  </span>
                </p>
              ))}
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}
