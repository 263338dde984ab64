import { useEffect, useRef } from 'react';
import type { CheckResult } from '../../../course/workbench/check-result.ts';
import { useObserved } from '../../observable.ts';
import { progress } from '../../progress/store.ts';
import { useSource, useWorkbench } from '../context.ts';
import { allPassed } from '../store.ts';
import { CheckRow } from './CheckRow.tsx';
import { tally } from './tally.ts';
import './checks.css';

export function ChecksTitle() {
  const { checked } = useWorkbench();
  return checked ? `Checks ${tally(checked.results)}` : 'Checks';
}

/** New results may be far down the list, or on a phone below the screen. */
function useRevealOnChange(results: CheckResult[] | undefined) {
  const panel = useRef<HTMLDivElement>(null);
  const revealed = useRef(results);
  useEffect(() => {
    if (results === revealed.current) return;
    revealed.current = results;
    const news = panel.current?.querySelector('[data-status="failed"]') ?? panel.current;
    news?.scrollIntoView({ block: 'nearest' });
  }, [results]);
  return panel;
}

export function ChecksPanel() {
  const { outline, checked, running } = useWorkbench();
  const panel = useRevealOnChange(checked?.results);
  const results =
    checked?.results ?? outline.labels.map((label): CheckResult => ({ label, status: 'skipped' }));
  return (
    <div className="stack" ref={panel}>
      <Standing />
      <ol className="checks plain-list" aria-label="Checks" aria-busy={running === 'checks'}>
        {results.map((result, index) => (
          <CheckRow key={index} result={result} />
        ))}
      </ol>
    </div>
  );
}

/** One line that says what the rows below it stand for. It is always there, so they never move. */
function Standing() {
  const { outline, checked, running } = useWorkbench();
  const source = useSource();
  const completed = useObserved(progress).value[outline.id];
  const say = (tone: string, text: string) => (
    <p className="alert checks-standing" data-tone={tone}>
      {text}
    </p>
  );

  if (running === 'checks') return say('', 'Running your file…');
  if (!checked && completed) return say('allow', 'You have passed these checks before.');
  if (!checked) return say('', 'Each check runs your file against a scripted API.');
  if (checked.source !== source) return say('ask', 'You have changed the file since these ran.');
  if (allPassed(checked.results)) return say('allow', 'Every check passes. This step is done.');
  return say('', 'The checks stop at the first one that fails.');
}
