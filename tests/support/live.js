import { onTestFinished } from 'vitest';
import { ExerciseSession } from '../../src/course/exercise-session.ts';
import { move, perform } from '../../src/course/exercise/moves.ts';
import { nodePlatform } from '../../src/course/node-platform.ts';
import { liveModel } from '../../src/models/anthropic/live-model.ts';
import { addSpending, DEFAULT_CAPS, NOTHING_SPENT } from '../../src/models/anthropic/options.ts';
import { exerciseWith } from './session.js';

/** Stands in for the page, which holds the count of spending and gives each request a copy. */
export function livePage(options) {
  const page = { options: { caps: DEFAULT_CAPS, spent: NOTHING_SPENT, ...options }, drafts: [] };
  page.connection = {
    liveOptions: async () => structuredClone(page.options),
    onSpend: (more) => void (page.options.spent = addSpending(page.options.spent, more)),
    onDraft(draft) {
      page.drafts.push(draft);
      page.onDraft?.(draft);
    },
  };
  return page;
}

/** A sandbox that is set to Live, and waits for its first Step. */
export async function liveSession(page, scenario) {
  const platform = { ...nodePlatform, liveModel: liveModel(page.connection) };
  const session = await ExerciseSession.open(exerciseWith(scenario), platform);
  onTestFinished(() => session.close());
  await perform(session, [move.driver('live')]);
  return Object.assign(session, {
    play: () => perform(session, [move.finish]),
    retry: () => perform(session, [{ type: 'retry' }, move.finish]),
    say: (text) => perform(session, [{ type: 'prompt', text }, move.finish]),
    lastEvent: () => session.run.journal.events.at(-1),
  });
}
