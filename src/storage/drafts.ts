// Drafts are what a learner has typed or chosen, and has not sent to an engine: a half-written
// call, a quiz's answers. Each exercise or page has one set of them, by name.
import { seal, unseal } from './envelope.ts';

const ENVELOPE = { format: 'dispatch-lab/drafts', version: 1 };

export const DRAFTS_PREFIX = 'dispatch-lab:drafts:';

/** The names, and the shape of the value under each, are part of the stored format. */
export type Drafts = Readonly<Record<string, unknown>>;

export const serialiseDrafts = (drafts: Drafts) => seal(ENVELOPE, drafts);

export const parseDrafts = (text: string) => unseal(ENVELOPE, text) as Drafts;
