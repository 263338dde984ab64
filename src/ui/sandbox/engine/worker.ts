import './globals.ts';
import { expose, type Remote } from 'comlink';
import {
  DurableSession,
  type DurableAction,
  type PageMemory,
} from '../../../course/durable-session.ts';
import { EXERCISES } from '../../../course/exercise/catalogue.ts';
import type { Exercise } from '../../../course/exercise/exercise.ts';
import type { LabQuestion } from '../../../course/labs/retrieval.ts';
import { liveModel } from '../../../models/anthropic/live-model.ts';
import type { PythonRequest, PythonResult } from '../../../workspace/python/host.ts';
import { connectionThrough, type LivePage } from '../../live/connection.ts';
import { browserPlatform } from './platform.ts';

/** What the worker asks of the page. */
export interface PageServices extends LivePage {
  runPython(id: number, request: PythonRequest): Promise<PythonResult>;
  stopPython(id: number): void;
}

function pythonThrough(page: Remote<PageServices>) {
  let requests = 0;
  return (request: PythonRequest, signal?: AbortSignal) => {
    const id = requests++;
    const result = page.runPython(id, request);
    signal?.addEventListener('abort', () => void page.stopPython(id), { once: true });
    if (signal?.aborted) void page.stopPython(id);
    return result;
  };
}

let session: DurableSession | undefined;

function openSession(): DurableSession {
  if (!session) throw new Error('The sandbox has not started.');
  return session;
}

const engine = {
  async open(id: string, page: Remote<PageServices>, memory: PageMemory) {
    const exercise = (await EXERCISES.get(memory.link?.exercise ?? id)?.load()) as Exercise;
    session = await DurableSession.open(
      id,
      exercise,
      browserPlatform(pythonThrough(page), liveModel(connectionThrough(page))),
      memory,
    );
    return session.update();
  },
  async act(action: DurableAction) {
    await openSession().act(action);
    return openSession().update();
  },
  attempt: () => openSession().attempt,
  abort: () => session?.run.abort(),
  ping: () => true,
  async gitStatus() {
    const { gitStatus } = await import('../../../workspace/git/index.ts');
    return gitStatus(openSession().run.workspace);
  },
  /** The lab needs the whole engine, and a worker of its own would be a second copy to download. */
  async compareRetrieval(question: LabQuestion, edits: Record<string, string>) {
    const { compareInWorker } = await import('../../labs/compare-in-worker.ts');
    return compareInWorker(question, edits);
  },
};

export type Engine = typeof engine;

expose(engine);
