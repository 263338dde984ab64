import type { Expectation } from '../../policy/permission-tests.ts';
import { useShowMore } from '../controls/use-show-more.tsx';
import { useObserved } from '../observable.ts';
import { ExpectationRow, verdictIn } from './ExpectationRow.tsx';
import { usePageStore } from './store.ts';
import { TestsFile } from './TestsFile.tsx';
import type { Results } from './use-results.ts';

const PAGE_SIZE = 50;

interface Props {
  expectations: Expectation[];
  results?: Results;
  onShow(line: string): void;
}

export function Expectations({ expectations, results, onShow }: Props) {
  const store = usePageStore();
  const { undo } = useObserved(store).save;
  const passes = ({ line, want }: Expectation) => verdictIn(results?.get(line)) === want;
  const passing = expectations.filter(passes);
  const isJudged = expectations.every(({ line }) => results?.has(line));
  // In a list too long to show at once, a failure must not be hidden behind the passes.
  const ordered =
    expectations.length > PAGE_SIZE
      ? [...expectations.filter((each) => !passes(each)), ...passing]
      : expectations;
  const { shown, showMore } = useShowMore(ordered, PAGE_SIZE, 'calls');
  const remove = (removed: Expectation) =>
    store.replace({ expectations: expectations.filter((each) => each !== removed) }, 'remove');

  return (
    <section className="frame padded stack" aria-labelledby="expectations">
      <h2 id="expectations">
        Your list: {isJudged ? `${passing.length} of ${expectations.length} pass` : 'checking…'}
      </h2>
      {expectations.length === 0 && (
        <p className="muted">Try a call, then add it with the verdict that you want.</p>
      )}
      <ul className="plain-list expectations">
        {shown.map((expectation) => (
          <ExpectationRow
            key={`${expectation.want} ${expectation.line}`}
            {...expectation}
            result={results?.get(expectation.line)}
            onShow={() => onShow(expectation.line)}
            onRemove={() => remove(expectation)}
          />
        ))}
      </ul>
      {showMore}
      {(undo === 'remove' || undo === 'list') && (
        <p>
          <button className="link-button" onClick={store.undo}>
            {undo === 'remove'
              ? 'Put back the removed call'
              : 'Put back the list from before the import'}
          </button>
        </p>
      )}
      <TestsFile
        expectations={expectations}
        onImport={(imported) => store.replace({ expectations: imported }, 'list')}
      />
    </section>
  );
}
