import { Block, CallBlock, Choices, Column, Columns, ResultBlock, sizeOf, tokens } from '#figure';
import { hook, plain, server, skill, SKILL_DESCRIPTION, subagent } from './examples.ts';

const newTools = server.first.request.tools.length - plain.request.tools.length;

const EXTENSIONS = [
  {
    option: 'An MCP server',
    ...server,
    adds: `The names, descriptions and schemas of ${newTools} tools.`,
    says: 'A server gives the model new things that it can do. The model decides when to call them.',
  },
  {
    option: 'A skill',
    ...skill,
    adds: `One line: “deploy: ${SKILL_DESCRIPTION}”`,
    says: 'A skill gives the model instructions, but no new abilities. The model decides when to load it.',
  },
  {
    option: 'A subagent',
    ...subagent,
    adds: 'The Agent tool, which is built in.',
    says: 'A subagent gives the model a second context to work in. The model decides when to start one.',
  },
  {
    option: 'A hook',
    ...hook,
    adds: 'Nothing. The model does not know that it is there.',
    says: 'This hook refuses every Write. The harness runs it before the tool each time, a moment named `PreToolUse`, and the model has no say in that.',
  },
];

export function Extensions() {
  const frames = EXTENSIONS.map(({ option, first, call, adds, says }) => ({
    option,
    says,
    view: (
      <Columns>
        <Column title="What it adds to every request">
          <Block tone="setup" label={tokens(sizeOf(first.size) - sizeOf(plain.size))}>
            <p>{adds}</p>
          </Block>
        </Column>
        <Column title="What happens when it is used">
          <CallBlock call={call} />
          <ResultBlock result={call.result} maxLines={3} />
        </Column>
      </Columns>
    ),
  }));
  return <Choices label="Look at" frames={frames} />;
}
