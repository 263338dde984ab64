import { messageOf } from '../../text/error-message.ts';
import { MISSING_WHEELS } from '../../workspace/python/missing.ts';
import { Supervisor, type Thread } from '../../workspace/python/supervisor.ts';
import { Observable } from '../observable.ts';
import { siteUrl } from '../url.ts';
import { loadBytecode, saveBytecode } from './saved-bytecode.ts';

const BOOT_TIMEOUT_MS = 180_000;

export interface PythonStatus {
  stage: 'idle' | 'downloading' | 'starting' | 'ready' | 'failed';
  /** How much has been downloaded, from 0 to 1. It is missing if the server gave no size. */
  fraction?: number;
  problem?: string;
}

export const pythonStatus = new Observable<PythonStatus>({ stage: 'idle' });

async function fetchAsset(name: string): Promise<Response> {
  const response = await fetch(siteUrl(`/python/${name}`));
  if (response.status === 404) throw new Error(MISSING_WHEELS);
  if (!response.ok) throw new Error(`The download failed with status ${response.status}.`);
  return response;
}

async function download(): Promise<{ script: string; archive: Uint8Array }> {
  pythonStatus.set({ stage: 'downloading', fraction: 0 });
  const [script, response] = await Promise.all([
    fetchAsset('thread.js'),
    fetchAsset('runtime.zip'),
  ]);
  const total = Number(response.headers.get('Content-Length'));
  let received = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, next) {
      received += chunk.length;
      pythonStatus.set({ fraction: total ? received / total : undefined });
      next.enqueue(chunk);
    },
  });
  const archive = await new Response(response.body?.pipeThrough(counter)).arrayBuffer();
  return { script: await script.text(), archive: new Uint8Array(archive) };
}

let downloaded: Awaited<ReturnType<typeof download>> | undefined;

async function startFrame(): Promise<Thread> {
  const bytecode = loadBytecode();
  downloaded ??= await download();
  pythonStatus.set({ stage: 'starting', fraction: undefined });
  const start = { ...downloaded, bytecode: await bytecode };
  const { port1, port2 } = new MessageChannel();
  const nextReply = () =>
    new Promise<unknown>((resolve, reject) => {
      port1.onmessage = ({ data }) =>
        data?.error ? reject(new Error(String(data.error))) : resolve(data?.value);
    });

  const frame = Object.assign(document.createElement('iframe'), {
    src: siteUrl('/python/frame.html'),
    hidden: true,
  });
  frame.onload = () => frame.contentWindow?.postMessage(start, location.origin, [port2]);
  document.body.append(frame);
  const tooSlow = new Promise((_, reject) =>
    setTimeout(reject, BOOT_TIMEOUT_MS, new Error('It took too long to start.')),
  );
  // Only the first reply may be saved. Later ones come after user code, which could forge them.
  const newBytecode = await Promise.race([nextReply(), tooSlow]).catch((error: unknown) => {
    frame.remove();
    throw error;
  });

  if (newBytecode) await saveBytecode(newBytecode as Uint8Array<ArrayBuffer>);
  pythonStatus.set({ stage: 'ready' });
  return {
    run(request, deadline) {
      port1.postMessage([request, deadline]);
      return nextReply();
    },
    kill: () => frame.remove(),
  };
}

/** The page's one interpreter, which all its sandboxes share. */
export const python = new Supervisor(() =>
  startFrame().catch((error: unknown) => {
    const problem =
      error instanceof TypeError ? 'The download failed. Check your connection.' : messageOf(error);
    pythonStatus.set({ stage: 'failed', problem });
    throw new Error(problem);
  }),
);

/** Starts loading Python. A failure is ignored here, because `pythonStatus` reports it. */
export const warmUpPython = () => void python.start().catch(() => undefined);
