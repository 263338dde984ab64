import type { Model } from '../agent/model.ts';
import { replyOf, type PlannedResponse } from './planned-response.ts';

/** The learner as the model. `compose` resolves when they send their turn. */
export function learnerModel(compose: () => Promise<PlannedResponse>): Model {
  return { respond: async (conversation) => replyOf('you', await compose(), conversation) };
}
