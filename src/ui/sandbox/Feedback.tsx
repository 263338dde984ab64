import { Prose } from '../text/Prose.tsx';
import { useSandbox } from './context.ts';

/**
 * What the goals say about the run. Once all are met, it shows what each says. Until then it shows the
 * first that was missed or, if none was, the last in the list that is met.
 */
export function Feedback() {
  const { goals, route } = useSandbox();
  if (goals.length === 0) return null;

  const done = goals.every(({ grade }) => grade?.met);
  const missed = goals.find(({ grade }) => grade && !grade.met);
  const told = done ? goals : [missed ?? goals.findLast(({ grade }) => grade)];
  const feedback = [...told.map((goal) => goal?.grade?.feedback), route].filter(Boolean).join(' ');
  return (
    <p className="goals-feedback" role="status" data-tone={done ? 'allow' : missed ? 'ask' : ''}>
      {done && <strong>Exercise complete. </strong>}
      {feedback && <Prose text={feedback} />}
    </p>
  );
}
