import '../sandbox/engine/globals.ts';
import { expose } from 'comlink';
import embeddings from '../../../content/lessons/cost/search-or-retrieval/embeddings.json';
import { compare, type LabQuestion } from '../../course/labs/retrieval.ts';
import { browserPlatform } from '../sandbox/engine/platform.ts';

const platform = browserPlatform(() => Promise.reject(new Error('This lab runs no Python.')));

const lab = (question: LabQuestion, edits: Record<string, string>) =>
  compare(question, edits, embeddings, platform);

export type Lab = typeof lab;

expose(lab);
