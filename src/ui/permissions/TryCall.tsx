import type { Verdict } from '../../permissions/decision.ts';
import { effectiveMode, type Settings } from '../../permissions/settings/settings.ts';
import { ModeSelect } from '../controls/ModeSelect.tsx';
import { Failure } from '../controls/Recoverable.tsx';
import { useHydrated, useObserved } from '../observable.ts';
import { DisabledModeNotice } from './DisabledModeNotice.tsx';
import type { CallResult } from './examine.ts';
import { usePageStore } from './store.ts';
import { VerdictView } from './VerdictView.tsx';

interface Props {
  line: string;
  onType(line: string): void;
  settings: Settings;
  /** It is undefined while the engine loads. */
  result?: CallResult;
  /** Set if the engine failed to load. */
  onRetry?(): void;
}

export function TryCall({ line, onType, settings, result, onRetry }: Props) {
  const store = usePageStore();
  const { root, mode, expectations } = useObserved(store).value;
  const hydrated = useHydrated();
  const expect = (want: Verdict) =>
    store.change({
      expectations: [...expectations.filter((it) => it.line !== line), { line, want }],
    });

  return (
    <section className="frame padded stack" aria-labelledby="try-a-call">
      <div className="button-row spread">
        <h2 id="try-a-call">Try a call</h2>
        <ModeSelect
          mode={mode ?? effectiveMode(settings)}
          disabled={!hydrated}
          onChange={(mode) =>
            store.change({
              mode: mode === effectiveMode(settings) ? undefined : mode,
            })
          }
        />
      </div>
      <DisabledModeNotice settings={settings} chosen={mode} />
      <label>
        A command, or a call such as <code>Read(.env)</code>, <code>WebFetch(example.com)</code> or{' '}
        <code>mcp__notes__list</code>
        <textarea
          className="field mono call-text"
          value={line}
          readOnly={!hydrated}
          spellCheck={false}
          autoCapitalize="off"
          onChange={({ target }) => onType(target.value)}
        />
      </label>
      <div className="button-row">
        <span className="muted">Add it to your list of tests, expecting</span>
        <div className="button-row">
          {(['allow', 'ask', 'deny'] as const).map((want) => (
            <button
              className="button"
              key={want}
              disabled={!line.trim()}
              onClick={() => expect(want)}
            >
              {want}
            </button>
          ))}
        </div>
      </div>
      {result ? (
        <VerdictView result={result} />
      ) : onRetry ? (
        <Failure onRetry={onRetry} />
      ) : (
        <p className="muted">Loading the checker…</p>
      )}
      <label>
        The project’s directory
        <input
          className="field mono"
          value={root}
          spellCheck={false}
          onChange={({ target }) => store.change({ root: target.value })}
        />
      </label>
    </section>
  );
}
