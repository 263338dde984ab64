import { estimateTokens } from '#course';
import { Bars, Choices, Column, Columns, Listing, type BarRow, type Tone } from '#figure';
import { fetchWith, html, markdown } from './examples.ts';

const PROMPTS = ['What is the size limit?', 'Which formats are accepted?', 'When is it deleted?'];

const answers = await Promise.all(
  PROMPTS.map(async (prompt) => ({ prompt, answer: (await fetchWith(prompt)).result.output })),
);

const paragraphs = markdown.split(/\n{2,}/);
const warning = paragraphs.at(-1) ?? '';

const bar = (label: string, tone: Tone, text: string): BarRow => ({
  label,
  segments: [{ tone, value: estimateTokens(text) }],
});

export function ShrinkingPage() {
  const frames = answers.map(({ prompt, answer }) => ({
    option: prompt,
    says: answer.includes(warning)
      ? 'This question brings back the warning, but the model had to know that it should ask.'
      : 'Only the highlighted lines come back. The model never learns that uploads are deleted after 30 days.',
    view: (
      <Columns>
        <Listing
          title="The page, as Markdown"
          lines={paragraphs.map((text) => ({
            text,
            margin: '',
            ...(answer.includes(text) && { tone: 'result' }),
          }))}
        />
        <Column title="On its way to the model">
          <Bars
            rows={[
              bar('1. The HTML', 'setup', html),
              bar('2. As Markdown', 'setup', markdown),
              bar('3. The answer', 'result', answer),
            ]}
          />
        </Column>
      </Columns>
    ),
  }));
  return <Choices label="The call’s question" frames={frames} />;
}
