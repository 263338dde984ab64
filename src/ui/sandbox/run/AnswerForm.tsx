import type { AnswerField } from '../../../course/exercise/answer-form.ts';
import { fieldValuesOf, unplacedText, type AnswerDraft } from './answer-draft.ts';

interface Props {
  fields: AnswerField[];
  draft: AnswerDraft;
  onChange(change: Partial<AnswerDraft>): void;
}

/** The learner's final answer: in the exercise's fields if it has any, or else as free text. */
export function AnswerForm({ fields, draft, onChange }: Props) {
  if (fields.length === 0)
    return (
      <textarea
        className="field"
        aria-label="Your answer"
        required
        value={draft.answer}
        onChange={({ target }) => onChange({ answer: target.value })}
      />
    );

  const values = fieldValuesOf(draft, fields);
  const unplaced = unplacedText(draft, fields);
  return (
    <>
      {unplaced && <p className="muted said">You had written: {unplaced}</p>}
      <div className="answer-fields">
        {fields.map(({ label, kind }) => (
          <label key={label}>
            {label}
            <input
              className="field mono"
              inputMode={kind === 'number' ? 'decimal' : undefined}
              required
              spellCheck={false}
              autoCapitalize="off"
              autoComplete="off"
              value={values[label]}
              onChange={({ target }) => onChange({ fields: { ...values, [label]: target.value } })}
            />
          </label>
        ))}
      </div>
    </>
  );
}
