import type { Model } from '../agent/model.ts';
import { replyOf, type PlannedResponse } from './planned-response.ts';

/** Lets the learner play the model. `compose` resolves when they send their response. */
export function learnerModel(compose: () => Promise<PlannedResponse>): Model {
  return { respond: async (conversation) => replyOf('you', await compose(), conversation) };
}
