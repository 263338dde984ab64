import type { Call } from '../../../agent/conversation.ts';
import type { Question } from '../../../tools/ask-user-question.ts';
import { useRunDraft, useSandbox } from '../context.ts';
import { useAutoFocus } from './focus.ts';

export function QuestionDialog({ call }: { call: Call }) {
  const { store } = useSandbox();
  const dialog = useAutoFocus<HTMLDivElement>();
  // The cast is safe, because dispatch checked the input against its schema before the tool ran.
  const { questions } = call.input as { questions: Question[] };
  const draft = `replies:${call.id}`;
  // For each question, the options that are ticked and then the learner's own answer.
  const [given, setGiven] = useRunDraft<string[][]>(draft, []);
  const answersIn = (form: FormData) =>
    questions.map((_, index) => form.getAll(`${index}`).map(String));
  const send = (form: FormData) => {
    const replies = answersIn(form).map((answers) => answers.filter(Boolean).join(', '));
    return store.act({ type: 'replies', replies }, draft);
  };

  return (
    <div
      className="asking"
      ref={dialog}
      tabIndex={-1}
      role="dialog"
      aria-label="The model has a question"
    >
      <form
        className="stack"
        action={send}
        onChange={({ currentTarget }) => setGiven(answersIn(new FormData(currentTarget)))}
      >
        {questions.map(({ question, options, multiSelect }, index) => (
          <fieldset key={index}>
            <legend>{question}</legend>
            {options.map(({ label, description }) => (
              <label className="check" key={label}>
                <input
                  type={multiSelect ? 'checkbox' : 'radio'}
                  name={`${index}`}
                  value={label}
                  defaultChecked={given[index]?.slice(0, -1).includes(label)}
                />
                <span>
                  {label} <span className="muted">{description}</span>
                </span>
              </label>
            ))}
            <input
              className="field"
              name={`${index}`}
              defaultValue={given[index]?.at(-1)}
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
