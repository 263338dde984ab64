// Where an answer is a fact, the learner gives it in labelled fields, so that no goal has to search
// a sentence for it. The answer still travels as the model's text, with `Label: value` on each line.

export interface AnswerField {
  label: string;
  kind: 'text' | 'number';
}

/** Each field's value, by its label. */
export type Answer = Record<string, string>;

export const answerText = (answer: Answer): string =>
  Object.entries(answer)
    .map(([label, value]) => `${label}: ${value}`)
    .join('\n');

/** Reads the labelled lines of a reply. Other lines are ignored, and a repeated label's last counts. */
export function parseAnswer(reply: string): Answer {
  const lines = [...reply.matchAll(/^([^:\n]+):(.*)$/gm)];
  return Object.fromEntries(
    lines.map(([, label = '', value = '']) => [label.trim(), value.trim()]),
  );
}
