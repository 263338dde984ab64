import { isMissed, type Grade } from '../../course/grading/goals.ts';
import { Icon } from '../controls/Icon.tsx';
import { onDemand } from '../controls/on-demand.tsx';
import { useObserved } from '../observable.ts';
import { progress } from '../progress/store.ts';
import { Prose } from '../text/Prose.tsx';
import { useSandbox } from './context.ts';
import { Feedback } from './Feedback.tsx';
import { useOneColumn } from './layout.ts';
import type { View } from './view.ts';

const Solution = onDemand(() => import('./Solution.tsx'));

const DAY = new Intl.DateTimeFormat(undefined, { dateStyle: 'long' });

function iconOf(grade?: Grade) {
  if (grade?.met) return 'allow';
  return isMissed(grade) ? 'deny' : 'open';
}

export function Goals() {
  const { store, goals, outline, view } = useSandbox();
  const { help = { open: false, hints: 1, solution: false } } = view;
  const setHelp = (help: View['help']) => store.setView({ help });
  const completedAt = useObserved(progress).value[outline.id];
  // In one column the goals scroll off the screen, so their feedback goes at the timeline's end.
  const oneColumn = useOneColumn();
  if (goals.length === 0) return null;

  const done = goals.every(({ grade }) => grade?.met);

  return (
    <div className="goals">
      <div className="goals-row">
        <ul aria-label="Goals">
          {goals.map(({ label, grade }) => (
            <li key={label} data-met={grade?.met}>
              <Icon name={iconOf(grade)} />
              <span>
                <Prose text={label} />
                <span className="sr-only">{grade?.met ? ': met' : ': not met yet'}</span>
              </span>
            </li>
          ))}
        </ul>
        <button
          className="link-button"
          aria-expanded={help.open}
          onClick={() => setHelp({ ...help, open: !help.open })}
        >
          Hint
        </button>
      </div>
      {!oneColumn && <Feedback />}
      {completedAt && !done && (
        <p className="goals-completed">
          You completed this on {DAY.format(new Date(completedAt))}.
        </p>
      )}
      {help.open && (
        <div className="goals-help stack" tabIndex={0} role="group" aria-label="Hints">
          <ol>
            {outline.hints.slice(0, help.hints).map((hint) => (
              <li key={hint}>
                <Prose text={hint} />
              </li>
            ))}
          </ol>
          <div className="button-row">
            {help.hints < outline.hints.length && (
              <button
                className="button"
                onClick={() => setHelp({ ...help, hints: help.hints + 1 })}
              >
                Another hint
              </button>
            )}
            <button
              className="button"
              aria-expanded={help.solution}
              onClick={() => setHelp({ ...help, solution: !help.solution })}
            >
              Show the solution
            </button>
          </div>
          {help.solution && <Solution outline={outline} />}
        </div>
      )}
    </div>
  );
}
