import type { Call } from '../../../agent/conversation.ts';
import type { Question } from '../../../tools/ask-user-question.ts';
import { useSandbox } from '../context.ts';
import { useAutoFocus } from './focus.ts';

export function QuestionDialog({ call }: { call: Call }) {
  const { store } = useSandbox();
  const dialog = useAutoFocus<HTMLDivElement>();
  // The cast is safe, because dispatch checked the input against its schema before the tool ran.
  const { questions } = call.input as { questions: Question[] };
  const send = (form: FormData) =>
    store.act({
      type: 'replies',
      replies: questions.map((_, index) => form.getAll(`${index}`).filter(Boolean).join(', ')),
    });

  return (
    <div
      className="asking"
      ref={dialog}
      tabIndex={-1}
      role="dialog"
      aria-label="The model has a question"
    >
      <form className="stack" action={send}>
        {questions.map(({ question, options, multiSelect }, index) => (
          <fieldset key={index}>
            <legend>{question}</legend>
            {options.map(({ label, description }) => (
              <label className="check" key={label}>
                <input type={multiSelect ? 'checkbox' : 'radio'} name={`${index}`} value={label} />
                <span>
                  {label} <span className="muted">{description}</span>
                </span>
              </label>
            ))}
            <input
              className="field"
              name={`${index}`}
              aria-label="Your own answer"
              placeholder="Or your own answer"
              autoComplete="off"
            />
          </fieldset>
        ))}
        <div>
          <button className="button primary">Answer</button>
        </div>
      </form>
    </div>
  );
}
