import { Block, CallBlock, Choices, Column, Columns } from '#figure';
import { makeCall, MISSPELT, type ExampleCall } from './examples.ts';

const STEPS = ['1. Find the tool', '2. Check the input', '3. Run the tool'];

interface Case {
  option: string;
  call: ExampleCall;
  /** The position of the step that throws, if one does. */
  failsAt?: number;
  says: string;
}

export const CASES: Case[] = [
  {
    option: 'A good call',
    call: { name: 'read_file', input: { path: 'slug.sh' } },
    says: 'The call gets through all three steps, and its result is the text that the tool returned.',
  },
  {
    option: 'An unknown tool',
    call: { name: 'list_files', input: { path: '.' } },
    failsAt: 0,
    says: 'The error lists the tools that do exist, so the model can go on to run `ls` with `bash`.',
  },
  {
    option: 'Bad input',
    call: { name: 'write_file', input: { path: 'slug.sh' } },
    failsAt: 1,
    says: 'The tool never runs, so `slug.sh` is safe. The error names the parameter that the model has to add.',
  },
  {
    option: 'A missing file',
    call: MISSPELT,
    failsAt: 2,
    says: 'This is the error that ended the program before. Now the model reads it, and can look for the right name.',
  },
  {
    option: 'A failed command',
    call: { name: 'bash', input: { command: 'bash test.sh' } },
    failsAt: 2,
    says: 'The error keeps what the command printed, because that is how the model learns which test failed.',
  },
];

function Step({ position, failsAt = Infinity }: { position: number; failsAt?: number }) {
  const label = STEPS[position] ?? '';
  if (position < failsAt) return <Block tone="allow" label={label} tag="passes" />;
  if (position === failsAt) return <Block tone="deny" label={label} tag="throws" />;
  return <Block tone="setup" label={label} tag="not reached" />;
}

async function frameOf({ option, call, failsAt, says }: Case) {
  const { result } = await makeCall(call);
  if (!result) throw new Error(`The reference harness gave no result for ${call.name}.`);
  const view = (
    <Columns>
      <Column title="The call, and its way through `dispatch`">
        <CallBlock call={{ type: 'tool_use', id: option, ...call }} />
        {STEPS.map((step, position) => (
          <Step key={step} position={position} failsAt={failsAt} />
        ))}
      </Column>
      <Column title="What the model gets back">
        <Block
          tone={result.isError ? 'deny' : 'result'}
          label="Result"
          tag={result.isError ? 'is_error: true' : undefined}
        >
          <pre>{result.text.trimEnd()}</pre>
        </Block>
      </Column>
    </Columns>
  );
  return { option, says, view };
}

const frames = await Promise.all(CASES.map(frameOf));

export const FailingCalls = () => <Choices label="The model sends" frames={frames} start={3} />;
