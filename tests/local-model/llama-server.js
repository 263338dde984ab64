import { spawn } from 'node:child_process';
import { once } from 'node:events';

/** Starts llama.cpp's server on a free port of loopback, with one thread and no randomness. */
export async function startLlamaServer(...options) {
  const { LLAMA_MODEL, LLAMA_SERVER = 'llama-server', PATH } = process.env;
  if (!LLAMA_MODEL)
    throw new Error('Set LLAMA_MODEL to a GGUF file of HuggingFaceTB/SmolLM2-135M-Instruct.');
  const fixed = ['--host', '127.0.0.1', '--port', '0', '--threads', '1', '--temp', '0'];
  // The server reads its options from the environment too, so it is given next to none.
  const child = spawn(LLAMA_SERVER, ['--model', LLAMA_MODEL, ...fixed, ...options], {
    env: { PATH },
  });

  const listening = Promise.withResolvers();
  let log = '';
  function read(chunk) {
    const url = /listening on (http:\/\/127\.0\.0\.1:\d+)\s/.exec((log += chunk))?.[1];
    if (url) listening.resolve(url);
  }
  child.stdout.on('data', read);
  child.stderr.on('data', read);
  child.on('error', listening.reject);
  child.on('exit', () => listening.reject(new Error(`The server did not start:\n${log}`)));

  return {
    account: { key: '', baseUrl: await listening.promise, local: true },
    async stop() {
      if (child.kill('SIGKILL')) await once(child, 'exit');
    },
  };
}
