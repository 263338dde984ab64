import { isMissed } from '../../course/grading/goals.ts';
import { Prose } from '../text/Prose.tsx';
import { useSandbox } from './context.ts';

/**
 * What the goals say about the run on screen. Once all of its goals are met, it shows what each says.
 * Until then it shows the first that was missed or, if none was, the last that has anything to say.
 */
export function Feedback() {
  const { store, outline, runId, goals, route } = useSandbox();
  if (goals.length === 0) return null;

  const own = goals.filter(({ variant = runId.variant }) => variant === runId.variant);
  const remaining = goals.filter(({ grade }) => !grade?.met);
  const ownAreMet = own.length > 0 && own.every(({ grade }) => grade?.met);
  const missed = own.find(({ grade }) => isMissed(grade));
  const told = ownAreMet ? own : [missed ?? own.findLast(({ grade }) => grade)];
  const feedback = [...told.map((goal) => goal?.grade?.feedback), route].filter(Boolean).join(' ');
  const next = ownAreMet && outline.variants.find(({ id }) => id === remaining[0]?.variant);

  let tone = missed ? 'ask' : '';
  if (ownAreMet || remaining.length === 0) tone = 'allow';
  return (
    <p className="goals-feedback" role="status" data-tone={tone}>
      {remaining.length === 0 && <strong>Exercise complete. </strong>}
      {next && <strong>This part is done. </strong>}
      {feedback && <Prose text={`${feedback} `} />}
      {next && (
        <button
          className="link-button"
          onClick={() => store.act({ type: 'switch', variant: next.id })}
        >
          Go on to “{next.label}”
        </button>
      )}
    </p>
  );
}
