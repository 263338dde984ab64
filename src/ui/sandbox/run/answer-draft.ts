import {
  answerText,
  parseAnswer,
  type Answer,
  type AnswerField,
} from '../../../course/exercise/answer-form.ts';

/** A final answer that has not been sent. */
export interface AnswerDraft {
  /** The answer as text. Back puts a sent answer here, whichever form it was given in. */
  answer: string;
  /** What has been typed into the answer's fields. It is untrimmed, or a space could not be typed. */
  fields?: Answer;
}

/** Each field's text: what was typed into it, or else its line of the answer's text. */
export function fieldValuesOf(draft: AnswerDraft, fields: AnswerField[]): Answer {
  const values = { ...parseAnswer(draft.answer), ...draft.fields };
  return Object.fromEntries(fields.map(({ label }) => [label, values[label] ?? '']));
}

/** The text that fits no field, as in a draft that was saved before the exercise had fields. */
export function unplacedText({ answer }: AnswerDraft, fields: AnswerField[]): string {
  const isPlaced = (line: string) => fields.some(({ label }) => label in parseAnswer(line));
  return answer
    .split('\n')
    .filter((line) => !isPlaced(line))
    .join('\n')
    .trim();
}

export function textToSend(draft: AnswerDraft, fields: AnswerField[]): string {
  if (fields.length === 0) return draft.answer;
  const values = Object.entries(fieldValuesOf(draft, fields));
  return answerText(Object.fromEntries(values.map(([label, value]) => [label, value.trim()])));
}
