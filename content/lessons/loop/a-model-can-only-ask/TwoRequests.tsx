import { Block, Column, Columns, Stepper, type Tone } from '#figure';
import { Circuit, type Arrow } from './Circuit.tsx';
import { ANSWER, portCall, QUESTION, SYSTEM } from './examples.ts';

const STACK: { tone: Tone; label: string; text: string }[] = [
  { tone: 'setup', label: 'System prompt', text: SYSTEM },
  { tone: 'setup', label: 'Tools', text: portCall.name },
  { tone: 'you', label: 'You', text: QUESTION },
  { tone: 'model', label: 'Call', text: `${portCall.name} ${JSON.stringify(portCall.input)}` },
  { tone: 'result', label: 'Result', text: portCall.result.output },
  { tone: 'model', label: 'Answer', text: ANSWER },
];

/** In each step, the stack holds `to` blocks, and those from `from` onwards are travelling. */
const STEPS: { arrow: Arrow; from: number; to: number; says: string }[] = [
  {
    arrow: 'request',
    from: 0,
    to: 3,
    says: 'Request 1. The harness sends the model its instructions, the list of tools and your message.',
  },
  {
    arrow: 'response',
    from: 3,
    to: 4,
    says: 'Response 1. The model cannot see the file, so it writes a call. Nothing has been read yet.',
  },
  {
    arrow: 'run',
    from: 3,
    to: 4,
    says: 'The harness finds the call in the response, and runs the tool. The model takes no part in this.',
  },
  {
    arrow: 'result',
    from: 4,
    to: 5,
    says: 'The tool returns the file’s text. The harness adds this result to the conversation.',
  },
  {
    arrow: 'request',
    from: 0,
    to: 5,
    says: 'Request 2. The harness sends all of it again, because the model kept nothing from request 1.',
  },
  {
    arrow: 'response',
    from: 5,
    to: 6,
    says: 'Response 2. The port is now in the text that the model was sent, so it can answer.',
  },
];

export function TwoRequests() {
  const frames = STEPS.map(({ arrow, from, to, says }) => ({
    says,
    view: (
      <Columns>
        <Circuit arrow={arrow} load={STACK.slice(from, to).map(({ tone }) => tone)} />
        <Column title="The conversation, which the harness keeps">
          {STACK.map(({ tone, label, text }, index) => (
            <Block key={label} tone={tone} label={label} {...stateOf(index, from, to)}>
              <span>{text}</span>
            </Block>
          ))}
        </Column>
      </Columns>
    ),
  }));
  return <Stepper frames={frames} />;
}

function stateOf(index: number, from: number, to: number) {
  if (index >= to) return { state: 'absent' } as const;
  return index >= from ? ({ state: 'new' } as const) : {};
}
