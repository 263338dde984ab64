import type { Conversation } from '../agent/conversation.ts';
import type { AssistantBlock, PlannedCall } from '../agent/messages.ts';
import type { ModelReply } from '../agent/model.ts';

/** A response as a script or the learner writes it. One without calls is the final answer. */
export interface PlannedResponse {
  /** What the model says, before any calls. */
  say?: string;
  calls?: PlannedCall[];
  /** A note that tells the learner what to notice. It is not part of the conversation. */
  note?: string;
}

/** Gives a planned response the shape of a real one. Ids count up, so that runs repeat exactly. */
export function replyOf(
  model: string,
  { say, calls = [], note }: PlannedResponse,
  conversation: Conversation,
): ModelReply {
  const content: AssistantBlock[] = calls.map(({ name, input }, index) => {
    const number = String(conversation.calls.length + index + 1).padStart(2, '0');
    return {
      type: 'tool_use',
      id: `${conversation.parentCallId ?? 'toolu'}_${number}`,
      name,
      input,
    };
  });
  if (say) content.unshift({ type: 'text', text: say });
  const stop_reason = calls.length > 0 ? 'tool_use' : 'end_turn';
  return { response: { model, content, stop_reason }, note };
}
