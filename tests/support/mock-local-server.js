// The mock API, as llama.cpp's server differs from it. tests/local-model checks the real one.
import { startMockApi } from './mock-api.js';

export const LOCAL_MODEL = '/models/tiny-chat.gguf';

export async function startMockLocalServer() {
  const api = await startMockApi();
  api.keyless = true;
  api.models = [{ id: LOCAL_MODEL, object: 'model', meta: { n_ctx: 16_384 } }];
  return api;
}
