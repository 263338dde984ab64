import { estimateTokens } from '#course';
import { Bars, Choices, Column, Columns, Listing, type BarRow, type Tone } from '#figure';
import { fetchWith, html, markdown } from './examples.ts';

const QUESTIONS = [
  {
    prompt: 'What is the size limit?',
    says: 'Only the two lines about size come back. The model never learns that uploads are deleted.',
  },
  {
    prompt: 'Which formats are accepted?',
    says: 'The page is the same, but now the model learns about formats, and nothing about size.',
  },
  {
    prompt: 'When is it deleted?',
    says: 'This question brings back the warning, but the model had to think of asking it.',
  },
];

const answers = await Promise.all(
  QUESTIONS.map(async (it) => ({ ...it, answer: (await fetchWith(it.prompt)).result.output })),
);

const paragraphs = markdown.split(/\n{2,}/);

const bar = (label: string, tone: Tone, text: string): BarRow => ({
  label,
  segments: [{ tone, value: estimateTokens(text) }],
});

export function ShrinkingPage() {
  const frames = answers.map(({ prompt, says, answer }) => ({
    option: prompt,
    says,
    view: (
      <Columns>
        <Listing
          title="The page. Only green lines come back."
          lines={paragraphs.map((text) => ({
            text,
            margin: '',
            ...(answer.includes(text) && { tone: 'result' }),
          }))}
        />
        <Column title="How the page shrinks">
          <Bars
            rows={[
              bar('The HTML that is downloaded', 'setup', html),
              bar('What the small model reads', 'setup', markdown),
              bar('What the main model gets', 'result', answer),
            ]}
          />
        </Column>
      </Columns>
    ),
  }));
  return <Choices label="The call’s question" frames={frames} />;
}
