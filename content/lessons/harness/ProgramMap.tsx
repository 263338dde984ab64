import { Choices, type Tone } from '#figure';
import './program-map.css';

/** Each lesson of the module, by its number within it. */
const LESSONS = [
  'Lesson 6.1 writes the loop, and the function that asks the model. Everything else will be called from this loop.',
  'Lesson 6.2 writes `dispatch`, which turns each call into a result, and three tools for it to run.',
  'Lesson 6.3 adds one tool. The loop and `dispatch` do not have to change for it.',
  'Lesson 6.4 puts a gate inside `dispatch`, so that no call reaches a tool without passing it.',
  'Lesson 6.5 changes three places: where a request can fail, where a response can be unusable, and where a command can hang.',
  'Lesson 6.6 makes a long conversation cheaper, and then shorter. That completes the program.',
];

interface Part {
  label: string;
  lesson: number;
  tone?: Tone;
  parts?: Part[];
  /** Its parts are alternatives or details, and not steps in order. */
  inline?: boolean;
}

const PROGRAM: Part = {
  label: 'The loop',
  lesson: 1,
  parts: [
    {
      label: 'Ask the model',
      lesson: 1,
      tone: 'model',
      inline: true,
      parts: [
        { label: 'Retry if the API is busy', lesson: 5, tone: 'model' },
        { label: 'Mark the cache', lesson: 6, tone: 'model' },
      ],
    },
    { label: 'Check why the model stopped', lesson: 5 },
    {
      label: 'Dispatch each call',
      lesson: 2,
      parts: [
        { label: 'Find the tool, and check the input', lesson: 2 },
        { label: 'Allow, ask or deny', lesson: 4, tone: 'ask' },
        {
          label: 'Run the tool',
          lesson: 2,
          tone: 'result',
          inline: true,
          parts: [
            { label: 'read_file', lesson: 2, tone: 'result' },
            { label: 'write_file', lesson: 2, tone: 'result' },
            { label: 'edit_file', lesson: 3, tone: 'result' },
            { label: 'bash', lesson: 2, tone: 'result' },
            { label: 'A time limit', lesson: 5, tone: 'result' },
          ],
        },
      ],
    },
    { label: 'Add the response and the results to the history', lesson: 1 },
    { label: 'Summarise the history if it is long', lesson: 6, tone: 'summary' },
  ],
};

function stateOf(part: Part, lesson: number) {
  if (part.lesson === lesson) return 'now';
  return part.lesson < lesson ? 'written' : 'later';
}

function PartBox({ part, lesson }: { part: Part; lesson: number }) {
  const state = stateOf(part, lesson);
  return (
    <li data-tone={part.tone ?? 'harness'} data-state={state}>
      <span>
        {part.label} <small>{state === 'now' ? 'new' : `6.${part.lesson}`}</small>
      </span>
      {part.parts && (
        <ul data-inline={part.inline}>
          {part.parts.map((inner) => (
            <PartBox key={inner.label} part={inner} lesson={lesson} />
          ))}
        </ul>
      )}
    </li>
  );
}

const frames = LESSONS.map((says, index) => ({
  option: `6.${index + 1}`,
  says,
  view: (
    <ul className="program-map">
      <PartBox part={PROGRAM} lesson={index + 1} />
    </ul>
  ),
}));

/** The whole of `agent.ts` as boxes within boxes, with one lesson's parts picked out. */
export const ProgramMap = ({ lesson }: { lesson: number }) => (
  <Choices label="Show the parts written in lesson" frames={frames} start={lesson - 1} />
);
