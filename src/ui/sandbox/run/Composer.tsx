import { isError } from '../../../agent/result.ts';
import type { Row } from '../../../traces/timeline.ts';
import { useHydrated, useObserved } from '../../observable.ts';
import { Prose } from '../../text/Prose.tsx';
import { useRunDraft, useSandbox } from '../context.ts';
import {
  callDraftOf,
  draftName,
  FINAL_ANSWER,
  responseDraft,
  type CallDraft,
  type ResponseDraft,
} from '../drafts.ts';
import { textToSend } from './answer-draft.ts';
import { AnswerForm } from './AnswerForm.tsx';
import { CallForm } from './CallForm.tsx';
import { useAutoFocus } from './focus.ts';
import { inputOf } from './schema-fields.ts';

/**
 * Fills the form with the call that has just failed, if there is one, so the learner can correct
 * it.
 */
function firstDraft(rows: Row[], fallback: string): CallDraft {
  const last = rows.findLast((row) => row.kind === 'call' && !row.agent);
  if (last?.kind !== 'call') return callDraftOf(fallback);
  const { name, input, result } = last.call;
  return callDraftOf(name, result && isError(result) ? input : {});
}

const valuesOf = ({ name, valuesByTool }: CallDraft) => valuesByTool[name] ?? {};

/** The form in which the learner, playing the model, writes a response. */
export function Composer() {
  const { store, runId, variant, rows, setup, journal, busy, ready } = useSandbox();
  const hydrated = useHydrated();
  const name = responseDraft(journal.events);
  const [response, setResponse] = useRunDraft<ResponseDraft>(name, {
    calls: [firstDraft(rows, setup.tools[0]?.name ?? FINAL_ANSWER)],
    answer: '',
  });
  const drafts = response.calls;
  const setDrafts = (calls: CallDraft[]) => setResponse({ ...response, calls });
  const canUndoRemove = useObserved(store.drafts).save.undo === 'remove';
  const form = useAutoFocus<HTMLFormElement>();
  const toolOf = ({ name }: CallDraft) => setup.tools.find((tool) => tool.name === name);
  const answering = !drafts.some(toolOf);

  function remove(index: number) {
    const shorter = { ...response, calls: drafts.toSpliced(index, 1) };
    const isBlank = Object.values(drafts[index]?.valuesByTool ?? {})
      .flatMap(Object.values)
      .every((text) => !text);
    if (isBlank) setResponse(shorter);
    else store.drafts.replace({ [draftName(runId, name)]: shorter }, 'remove');
  }

  function send() {
    const calls = drafts.flatMap((draft) => {
      const tool = toolOf(draft);
      return tool ? { name: tool.name, input: inputOf(tool, valuesOf(draft)) } : [];
    });
    const turn = answering ? { say: textToSend(response, variant.answerFields) } : { calls };
    void store.act({ type: 'turn', turn }, name);
  }

  return (
    <form
      className="composer stack"
      ref={form}
      tabIndex={-1}
      aria-label="Your response as the model"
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
                    setDrafts(drafts.with(index, { ...draft, name: target.value }))
                  }
                >
                  {setup.tools.map(({ name }) => (
                    <option key={name}>{name}</option>
                  ))}
                  {drafts.length === 1 && <option value={FINAL_ANSWER}>Final answer</option>}
                </select>
              </label>
              {drafts.length > 1 && (
                <button className="link-button" type="button" onClick={() => remove(index)}>
                  Remove
                </button>
              )}
            </div>
            {tool && (
              <CallForm
                tool={tool}
                values={valuesOf(draft)}
                onChange={(values) =>
                  setDrafts(
                    drafts.with(index, {
                      ...draft,
                      valuesByTool: { ...draft.valuesByTool, [tool.name]: values },
                    }),
                  )
                }
              />
            )}
          </div>
        );
      })}
      {answering && (
        <AnswerForm
          fields={variant.answerFields}
          draft={response}
          onChange={(change) => setResponse({ ...response, ...change })}
        />
      )}
      <div className="composer-buttons button-row">
        <button className="button primary" disabled={!hydrated}>
          Send
        </button>
        {!answering && (
          <button
            className="button"
            type="button"
            onClick={() => setDrafts([...drafts, callDraftOf(drafts.at(-1)?.name ?? '')])}
          >
            Add a parallel call
          </button>
        )}
        {canUndoRemove && (
          <button className="link-button" type="button" onClick={store.drafts.undo}>
            Put back the removed call
          </button>
        )}
      </div>
    </form>
  );
}
