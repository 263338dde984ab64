import { Conversation } from '../conversation.ts';
import { inMemoryLog } from '../events.ts';
import { textIn } from '../messages.ts';
import type { Model } from '../model.ts';
import type { CallSite } from './call-site.ts';

/** Puts one question to a model that has no tools and no other context, and returns its answer. */
export async function askHelperModel(
  { parent, callId }: CallSite,
  model: Model,
  text: string,
): Promise<string> {
  const question = new Conversation(inMemoryLog([{ type: 'prompt', text }]));
  const inside = parent.conversation.inside(callId);
  const { response } = await model.respond(question, parent.signal, inside.recordDiscarded);
  // The response is recorded so that its tokens count towards the cost of the run.
  inside.record({ type: 'response', response });
  return textIn(response);
}
