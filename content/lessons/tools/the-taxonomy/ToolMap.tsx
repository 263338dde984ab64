import type { FinishedCall } from '#example';
import { Choices, Pill, Row } from '#figure';
import { categoryOf } from '#src/traces/timeline.ts';
import { tried } from './examples.ts';
import './figures.css';

interface Sample {
  /** What the call's main field holds. */
  subject: string;
  call: FinishedCall;
  because: string;
}

async function sample(name: string, input: Record<string, string>, because: string) {
  const [subject = ''] = Object.values(input);
  return { subject: subject.replace(/^https:\/\//, ''), call: await tried(name, input), because };
}

const REGIONS: { title: string; tools: string[]; samples: Sample[] }[] = [
  {
    title: 'Looks inside the project',
    tools: ['Read', 'Glob', 'Grep', 'Bash'],
    samples: [
      await sample('Glob', { pattern: '*.py' }, 'it only lists the project’s own files'),
      await sample(
        'Bash',
        { command: 'git status' },
        'the harness knows that this command only looks',
      ),
    ],
  },
  {
    title: 'Looks outside it',
    tools: ['Read', 'Glob', 'Grep', 'Bash'],
    samples: [
      await sample(
        'Read',
        { file_path: '~/.ssh/config' },
        'the file is not in the project, and may be private',
      ),
    ],
  },
  {
    title: 'Changes the project',
    tools: ['Edit', 'Write', 'Bash'],
    samples: [
      await sample(
        'Edit',
        { file_path: 'TODO.md', old_string: '', new_string: 'Add tests.' },
        'a wrong change could cost you work',
      ),
      await sample('Bash', { command: 'rm README.md' }, 'this command is not one that only looks'),
    ],
  },
  {
    title: 'Sends something out',
    tools: ['WebFetch', 'WebSearch', 'Bash'],
    samples: [
      await sample(
        'WebFetch',
        { url: 'https://docs.example.com/testing', prompt: 'What is it about?' },
        'whatever is in the address leaves your computer',
      ),
    ],
  },
];

const asks = ({ call }: Sample) => call.decision?.verdict === 'ask';

function Regions({ chosen }: { chosen: Sample }) {
  return (
    <div className="tool-map">
      {REGIONS.map(({ title, tools, samples }) => {
        const tone = asks(chosen) ? 'ask' : 'allow';
        const isHere = samples.includes(chosen);
        return (
          <div key={title} data-tone={isHere ? tone : undefined}>
            <strong>{title}</strong>
            {samples.every(asks) ? (
              <Pill tone="ask" label="asks" />
            ) : (
              <Pill tone="allow" label="runs unasked" />
            )}
            <Row>
              {tools.map((name) => (
                <span
                  key={name}
                  className="chip"
                  data-tone={categoryOf(name)}
                  data-chosen={isHere && name === chosen.call.name ? '' : undefined}
                >
                  {name}
                </span>
              ))}
            </Row>
          </div>
        );
      })}
    </div>
  );
}

export function ToolMap() {
  const frames = REGIONS.flatMap(({ samples }) => samples).map((it) => ({
    option: `${it.call.name} \`${it.subject}\``,
    says: `This ${it.call.name} call ${asks(it) ? 'asks first' : 'runs unasked'}, because ${it.because}.`,
    view: <Regions chosen={it} />,
  }));
  return <Choices label="The model’s call" frames={frames} />;
}
