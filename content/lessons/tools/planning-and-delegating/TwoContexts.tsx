import { estimateTokens, field } from '#course';
import { Block, Column, Columns, Stepper, tokens, type Tone } from '#figure';
import { MESSAGE, searchCall, searchRun, TASK } from './examples.ts';

interface Piece {
  /** The step at which it enters the context. */
  step: number;
  tone: Tone;
  label: string;
  text: string;
  /** Its tokens, if `text` only describes it. */
  size?: number;
}

const answer = searchCall.result.output;

const MAIN: Piece[] = [
  { step: 0, tone: 'you', label: 'You', text: MESSAGE },
  { step: 1, tone: 'model', label: 'Agent call', text: TASK },
  { step: 4, tone: 'result', label: 'Result', text: answer },
];

const SUBAGENT: Piece[] = [
  { step: 1, tone: 'model', label: 'Task', text: TASK },
  ...searchRun.innerCalls.map((call): Piece => ({
    step: 2,
    tone: 'result',
    label: `${call.name} result`,
    text: call.name === 'Read' ? `All of ${field(call, 'file_path')}` : 'The files that match',
    size: estimateTokens(call.result?.output),
  })),
  { step: 3, tone: 'model', label: 'Answer', text: answer },
];

const LAST_STEP = 4;

const SENTENCES = [
  'The main agent has your message. Before it can shorten the lock, it has to find where that is set.',
  'It calls Agent. The subagent starts with that one sentence, and never sees your message.',
  'The subagent searches and reads. All of those results go into its own context.',
  'It sums up what it found in one line, and its loop ends.',
  'That line becomes the result of the Agent call. The subagent’s context is not needed again, and the files never reach the main agent.',
];

function Context({ owner, pieces, step }: { owner: string; pieces: Piece[]; step: number }) {
  const present = pieces.filter((piece) => piece.step <= step);
  const total = present.reduce((sum, { size, text }) => sum + (size ?? estimateTokens(text)), 0);
  const blocks = pieces.map((piece, index) => (
    <Block
      key={index}
      tone={piece.tone}
      label={piece.label}
      {...(piece.step === step && { state: 'new' })}
      {...(piece.step > step && { state: 'absent' })}
    >
      <span>{piece.text}</span>
    </Block>
  ));
  return <Column title={`${owner} context: ${tokens(total)}`}>{blocks}</Column>;
}

export function TwoContexts() {
  const frames = SENTENCES.map((says, step) => ({
    says,
    view: (
      <Columns>
        <Context owner="The main agent’s" pieces={MAIN} step={step} />
        <Context owner="The subagent’s" pieces={SUBAGENT} step={step === LAST_STEP ? -1 : step} />
      </Columns>
    ),
  }));
  return <Stepper frames={frames} />;
}
