import { useState } from 'react';
import { isError } from '../../../agent/result.ts';
import type { Row } from '../../../traces/timeline.ts';
import { useHydrated } from '../../observable.ts';
import { Prose } from '../../text/Prose.tsx';
import { useSandbox } from '../context.ts';
import { CallForm } from './CallForm.tsx';
import { useAutoFocus } from './focus.ts';
import { formValuesOf, inputOf, type Values } from './schema-fields.ts';

interface CallDraft {
  name: string;
  values: Values;
}

const FINAL_ANSWER = '';

/**
 * Fills the form with the call that has just failed, if there is one, so the learner can correct
 * it.
 */
function firstDraft(rows: Row[], fallback: string): CallDraft {
  const last = rows.findLast((row) => row.kind === 'call' && !row.agent);
  if (last?.kind !== 'call') return { name: fallback, values: {} };
  const { name, input, result } = last.call;
  return { name, values: result && isError(result) ? formValuesOf(input) : {} };
}

/** The form in which the learner, playing the model, writes a response. */
export function Composer() {
  const { store, rows, setup, busy, ready } = useSandbox();
  const hydrated = useHydrated();
  const [drafts, setDrafts] = useState(() => [
    firstDraft(rows, setup.tools[0]?.name ?? FINAL_ANSWER),
  ]);
  const [answer, setAnswer] = useState('');
  const form = useAutoFocus<HTMLFormElement>();
  const toolOf = ({ name }: CallDraft) => setup.tools.find((tool) => tool.name === name);
  const answering = !drafts.some(toolOf);

  function send() {
    const calls = drafts.flatMap((draft) => {
      const tool = toolOf(draft);
      return tool ? { name: tool.name, input: inputOf(tool, draft.values) } : [];
    });
    void store.act({ type: 'turn', turn: answering ? { say: answer } : { calls } });
  }

  return (
    <form
      className="composer stack"
      ref={form}
      tabIndex={-1}
      aria-label="Your turn as the model"
      onSubmit={(event) => {
        event.preventDefault();
        if (!busy || !ready) send();
      }}
    >
      {rows.length > 1 && (
        <p className="said">
          <strong>Task</strong>{' '}
          <Prose
            text={
              rows.filter((row) => row.kind === 'prompt').findLast(({ agent }) => !agent)?.text ??
              ''
            }
          />
        </p>
      )}
      {drafts.map((draft, index) => {
        const tool = toolOf(draft);
        return (
          <div className="stack" key={index} data-draft>
            <div className="button-row spread">
              <label className="check">
                <strong>
                  {index === 0 ? 'You are the model. Your move' : 'And in the same response'}
                </strong>
                <select
                  className="field snug"
                  value={tool?.name ?? FINAL_ANSWER}
                  disabled={!hydrated}
                  onChange={({ target }) =>
                    setDrafts(drafts.with(index, { name: target.value, values: {} }))
                  }
                >
                  {setup.tools.map(({ name }) => (
                    <option key={name}>{name}</option>
                  ))}
                  {drafts.length === 1 && <option value={FINAL_ANSWER}>Final answer</option>}
                </select>
              </label>
              {drafts.length > 1 && (
                <button
                  className="link-button"
                  type="button"
                  onClick={() => setDrafts(drafts.toSpliced(index, 1))}
                >
                  Remove
                </button>
              )}
            </div>
            {tool && (
              <CallForm
                tool={tool}
                values={draft.values}
                onChange={(values) => setDrafts(drafts.with(index, { ...draft, values }))}
              />
            )}
          </div>
        );
      })}
      {answering && (
        <textarea
          className="field"
          aria-label="Your answer"
          required
          value={answer}
          onChange={({ target }) => setAnswer(target.value)}
        />
      )}
      <div className="button-row">
        <button className="button primary" disabled={!hydrated}>
          Send
        </button>
        {!answering && (
          <button
            className="button"
            type="button"
            onClick={() => setDrafts([...drafts, { name: drafts.at(-1)?.name ?? '', values: {} }])}
          >
            Add a parallel call
          </button>
        )}
      </div>
    </form>
  );
}
