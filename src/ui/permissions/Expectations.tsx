import type { PermissionsPageState } from '../../storage/permissions-page.ts';
import { Pill } from '../controls/Pill.tsx';
import { useObserved } from '../observable.ts';
import type { CheckResult } from '../../policy/check-call.ts';
import { usePageStore } from './store.ts';

interface Props {
  expectations: PermissionsPageState['expectations'];
  checkedOf(line: string): CheckResult | undefined;
  onShow(line: string): void;
}

export function Expectations({ expectations, checkedOf, onShow }: Props) {
  const store = usePageStore();
  const rows = expectations.map((expectation) => {
    const checked = checkedOf(expectation.line);
    return {
      ...expectation,
      got: checked && 'decision' in checked ? checked.decision.verdict : undefined,
    };
  });
  const { undo } = useObserved(store).save;
  const passing = rows.filter(({ want, got }) => want === got).length;
  return (
    <section className="frame padded stack" aria-labelledby="expectations">
      <h2 id="expectations">
        Your list: {passing} of {rows.length} pass
      </h2>
      {rows.length === 0 && (
        <p className="muted">Try a call, then add it with the verdict that you want.</p>
      )}
      <ul className="plain-list expectations">
        {rows.map(({ line, want, got }) => (
          <li key={line}>
            <Pill tone={want === got ? 'allow' : 'deny'} label={want === got ? 'pass' : 'fail'} />
            <button className="link-button" onClick={() => onShow(line)}>
              <code>{line}</code>
            </button>
            <span className="muted">
              want {want}
              {want !== got && `, got ${got ?? 'nothing'}`}
            </span>
            <button
              className="link-button"
              aria-label={`Remove ${line}`}
              onClick={() =>
                store.replace(
                  { expectations: expectations.filter((it) => it.line !== line) },
                  'remove',
                )
              }
            >
              Remove
            </button>
          </li>
        ))}
      </ul>
      {undo === 'remove' && (
        <p>
          <button className="link-button" onClick={store.undo}>
            Put back the removed call
          </button>
        </p>
      )}
    </section>
  );
}
