// The rules that a request's messages must keep, once each of them has the right shape.
import { Objection } from './objection.ts';
import { blocksOf, type ApiBlock, type ApiMessage } from './request.ts';

const ROLE_OF_BLOCK: Partial<Record<ApiBlock['type'], ApiMessage['role']>> = {
  tool_use: 'assistant',
  thinking: 'assistant',
  redacted_thinking: 'assistant',
  tool_result: 'user',
};

/** Throws an Objection if the API would reject these messages. */
export function checkHistory(messages: ApiMessage[]): void {
  if (messages[0]?.role !== 'user') {
    throw new Objection(
      'messages.0: the first message must have the role "user"',
      'Your request’s first message has the role `assistant`. A conversation starts with `user`.',
    );
  }
  messages.forEach(checkContent);
  checkIdsAreUnique(messages);
  // This goes one past the end, because calls in the last message have no results either.
  for (let index = 0; index <= messages.length; index++) checkPairing(messages, index);
}

function checkContent(message: ApiMessage, index: number): void {
  if (message.content.length === 0 || blocksOf(message, 'text').some(({ text }) => !text.trim())) {
    throw new Objection(
      `messages.${index}: content must not be empty`,
      `In your request, \`messages[${index}]\` is empty, or has a block of text that is blank.`,
    );
  }
  if (message.role === 'assistant' && message.content.at(-1)?.type === 'thinking') {
    throw new Objection(
      `messages.${index}: a thinking block cannot be the last in a message`,
      `In your request, \`messages[${index}]\` ends with a \`thinking\` block. Text or a call has to follow it.`,
    );
  }
  for (const { type } of message.content) {
    const role = ROLE_OF_BLOCK[type];
    if (!role || role === message.role) continue;
    throw new Objection(
      `messages.${index}: a ${type} block belongs in a message with the role "${role}"`,
      `Your request has a \`${type}\` block in a message with the role \`${message.role}\`. It belongs in one with the role \`${role}\`.`,
    );
  }
}

const findRepeat = (ids: string[]) => ids.find((id, index) => ids.indexOf(id) !== index);

function checkIdsAreUnique(messages: ApiMessage[]): void {
  const calls = messages.flatMap((message) => blocksOf(message, 'tool_use'));
  const repeat = findRepeat(calls.map(({ id }) => id));
  if (repeat === undefined) return;
  throw new Objection(
    'messages: tool_use ids must be unique',
    `Your request has the call \`${repeat}\` in its history twice.`,
  );
}

/** Checks that the message at `index` answers exactly the calls in the message before it. */
function checkPairing(messages: ApiMessage[], index: number): void {
  const asked = blocksOf(messages[index - 1], 'tool_use').map(({ id }) => id);
  const answered = resultIdsIn(messages[index]);

  const stray = answered.find((id) => !asked.includes(id));
  if (stray !== undefined) {
    throw new Objection(
      `messages.${index}: the tool_result for ${stray} has no tool_use in the message before`,
      `Your request has a result for \`${stray}\`, but the message just before that result has no call with this id.`,
    );
  }
  const unanswered = asked.find((id) => !answered.includes(id));
  if (unanswered !== undefined) {
    const comesLater = messages
      .slice(index + 1)
      .flatMap(resultIdsIn)
      .includes(unanswered);
    throw new Objection(
      `messages.${index - 1}: the tool_use ${unanswered} has no tool_result in the next message`,
      comesLater
        ? `Your request puts the result for \`${unanswered}\` in a later message. All the results for one response go together, in the very next message.`
        : `The model made the call \`${unanswered}\`, and your request has no result for it. Every call needs one.`,
    );
  }
  const repeat = findRepeat(answered);
  if (repeat !== undefined) {
    throw new Objection(
      `messages.${index}: there is more than one tool_result for ${repeat}`,
      `Your request answers the call \`${repeat}\` twice.`,
    );
  }
  const opening = messages[index]?.content.slice(0, answered.length);
  if (opening?.some(({ type }) => type !== 'tool_result')) {
    throw new Objection(
      `messages.${index}: tool_result blocks must come first`,
      'Your request has text ahead of a result in the same message. The results come first.',
    );
  }
}

const resultIdsIn = (message: ApiMessage | undefined) =>
  blocksOf(message, 'tool_result').map(({ tool_use_id }) => tool_use_id);
