import type { Model } from '../agent/agent.ts';
import { replyOf, type Turn } from './planned-response.ts';

/** The learner as the model. `compose` resolves when they send their turn. */
export function learnerModel(compose: () => Promise<Turn>): Model {
  return { respond: async (conversation) => replyOf('you', await compose(), conversation) };
}
