import { Block, Choices, Column, Columns } from '#figure';
import type { ApiBlock, ApiMessage } from '#src/models/messages-api/request.ts';
import { textOf } from '#workbench';
import { secondRequest, type History } from './examples.ts';

interface Arrangement {
  option: string;
  says: string;
  arrange: (history: History) => ApiMessage[];
}

export const ARRANGEMENTS: Arrangement[] = [
  {
    option: 'No mistake',
    says: 'The response goes back whole, and the next message has a result for each of its calls. The model reads them, and answers.',
    arrange: ({ task, response, results }) => [task, response, results],
  },
  {
    option: 'Leave out the response',
    says: 'The API does not remember what the model asked for. As far as it can tell, these results answer calls that nobody made.',
    arrange: ({ task, results }) => [task, results],
  },
  {
    option: 'Answer one call',
    says: 'The model made two calls. You cannot answer one now and the other later, because every call needs its result before the model goes on.',
    arrange: ({ task, response, results }) => [
      task,
      response,
      { ...results, content: results.content.slice(0, 1) },
    ],
  },
  {
    option: 'Split the results',
    says: 'Both results are there, but the second is a message too late. Collect all the results first, and then add one message.',
    arrange: ({ task, response, results }) => [
      task,
      response,
      ...results.content.map((block) => ({ ...results, content: [block] })),
    ],
  },
  {
    option: 'Drop the thinking',
    says: 'Your harness has no use for the `thinking` block, but the model needs it to carry on from where it stopped.',
    arrange: ({ task, response, results }) => [
      task,
      { ...response, content: response.content.filter(({ type }) => type !== 'thinking') },
      results,
    ],
  },
];

function MessageBlock({ block, role }: { block: ApiBlock; role: ApiMessage['role'] }) {
  const tone = block.type === 'tool_result' ? 'result' : role === 'user' ? 'you' : 'model';
  return (
    <Block tone={tone} label={block.type}>
      {block.type === 'text' && block.text}
      {block.type === 'thinking' && block.thinking}
      {block.type === 'tool_use' && `${block.id}: read ${String(block.input.path)}`}
      {block.type === 'tool_result' && `for ${block.tool_use_id}`}
    </Block>
  );
}

function Attempt({ messages, status, body }: Awaited<ReturnType<typeof secondRequest>>) {
  return (
    <Columns>
      <Column>
        {messages.map(({ role, content }, index) => (
          <Column key={index} title={`\`messages[${index}]\`, with the role \`${role}\``}>
            {content.map((block, position) => (
              <MessageBlock key={position} block={block} role={role} />
            ))}
          </Column>
        ))}
      </Column>
      <Column title="What the API answers">
        <Block tone={body.error ? 'deny' : 'allow'} label={`Status ${status}`}>
          <pre>{body.error?.message ?? textOf(body)}</pre>
        </Block>
      </Column>
    </Columns>
  );
}

const frames = await Promise.all(
  ARRANGEMENTS.map(async ({ option, says, arrange }) => ({
    option,
    says,
    view: <Attempt {...await secondRequest(arrange)} />,
  })),
);

export const HistoryMistakes = () => <Choices label="In the second request" frames={frames} />;
