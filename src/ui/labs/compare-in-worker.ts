// The retrieval lab's part of the engine worker. The worker loads it only when the lab is used.
import embeddings from '../../../content/lessons/cost/search-or-retrieval/embeddings.json';
import { compare, type LabQuestion } from '../../course/labs/retrieval.ts';
import { browserPlatform } from '../sandbox/engine/platform.ts';

const platform = browserPlatform(() => Promise.reject(new Error('This lab runs no Python.')));

export const compareInWorker = (question: LabQuestion, edits: Record<string, string>) =>
  compare(question, edits, embeddings, platform);
