import { parseAnswer } from '../../course/exercise/answer-form.ts';
import type { Move } from '../../course/exercise/moves.ts';
import type { Outline, VariantOutline } from '../../course/exercise/outline.ts';
import { Prose } from '../text/Prose.tsx';
import { DRIVER_NAMES } from './driver-names.ts';

const ANSWERS = {
  yes: 'Answer Yes.',
  always: 'Answer Yes, and don’t ask again.',
  no: 'Answer No.',
};

const fieldsText = (input: unknown) =>
  Object.entries(Object(input))
    .map(([key, value]) =>
      typeof value === 'string'
        ? `${key}:${value.includes('\n') ? '\n' : ' '}${value}`
        : `${key}: ${JSON.stringify(value)}`,
    )
    .join('\n');

type Instruction = [instruction: string, typed?: string];

function describeAnswer(text: string, variants: VariantOutline[]): Instruction {
  const labels = variants.flatMap(({ answerFields }) => answerFields.map(({ label }) => label));
  const filled = Object.entries(parseAnswer(text)).filter(([label]) => labels.includes(label));
  if (filled.length === 0) return ['Give the final answer:', text];
  const entries = filled.map(([label, value]) => `\`${value}\` for “${label}”`);
  return [`Give the final answer, with ${entries.join(' and ')}.`];
}

/** Describes a move as an instruction to the learner, with any text that they have to type. */
function describe(move: Move, { variants }: Outline): Instruction {
  switch (move.type) {
    case 'play':
      if (move.guesses)
        return [
          `Play on, answering Yes to any permission prompt, and predict “${Object.values(move.guesses).join('”, then “')}”.`,
        ];
      return [
        move.approve
          ? 'Play on, answering Yes to any permission prompt.'
          : 'Play until it stops or asks.',
      ];
    case 'answer':
      return [
        ANSWERS[move.answer.choice],
        'reason' in move.answer ? move.answer.reason : undefined,
      ];
    case 'replies':
      return [`Choose “${move.replies.join('”, “')}”.`];
    case 'guess':
      return [`Predict “${move.option}”.`];
    case 'edit':
      return [`Make \`${move.path}\` read:`, move.text];
    case 'prompt':
      return [`Say “${move.text}”`];
    case 'mode':
      return [`Set the mode to \`${move.mode}\`.`];
    case 'rerun':
      return move.prompt
        ? ['Edit the message to:', move.prompt]
        : ['Run it again with your changes.'];
    case 'switch':
      return [
        `Switch to ${move.driver ? DRIVER_NAMES[move.driver] : `“${variants.find(({ id }) => id === move.variant)?.label}”`}.`,
      ];
    case 'turn': {
      const { calls = [], say = '' } = move.turn;
      if (calls.length === 0) return describeAnswer(say, variants);
      return [
        `Call ${calls.map(({ name }) => name).join(' and ')}:`,
        calls.map(({ input }) => fieldsText(input)).join('\n\n'),
      ];
    }
    default:
      return [`Press ${move.type[0]?.toUpperCase()}${move.type.slice(1)}.`];
  }
}

export default function Solution({ outline }: { outline: Outline }) {
  const { explanation, moves } = outline.solution;
  return (
    <>
      <p>
        <Prose text={explanation} />
      </p>
      <ol>
        {moves
          .map((move) => describe(move, outline))
          .map(([instruction, typed], index) => (
            <li key={index}>
              <Prose text={instruction} />
              {typed && <pre className="output">{typed}</pre>}
            </li>
          ))}
      </ol>
    </>
  );
}
