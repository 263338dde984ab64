import type { LiveListener, LiveOptions } from '../../../models/anthropic/options.ts';
import { admit } from '../../../models/messages-api/admit.ts';
import { errorResponse, Objection } from '../../../models/messages-api/objection.ts';
import { imagesIn, type ApiRequest } from '../../../models/messages-api/request.ts';
import type { HttpRequest, HttpResponse } from '../../../workspace/node/process.ts';
import type { Api } from '../record-run.ts';
import { checkNotStreamed } from '../scripted-api.ts';

/** The page's connection to a real model. */
export interface LiveConnection extends LiveListener {
  /** Is asked before each request, so a changed cap or a forgotten key counts at once. */
  liveOptions(): Promise<LiveOptions | undefined>;
}

/**
 * Stands between the learner's program and the real API. The program holds a dummy key, and the
 * real one is added only to a request that has passed the same rules as a scripted one.
 */
export class LiveApi implements Api {
  readonly key = 'sk-ant-sandbox-not-your-key';
  readonly #connection: LiveConnection;
  readonly #onObjection: (objection: Objection) => void;
  #previous: Promise<unknown> = Promise.resolve();

  constructor(connection: LiveConnection, onObjection: (objection: Objection) => void) {
    this.#connection = connection;
    this.#onObjection = onObjection;
  }

  async respond(http: HttpRequest, signal: AbortSignal): Promise<HttpResponse> {
    try {
      const request = admit(http, this.key);
      checkNotStreamed(request);
      checkImagesAreInline(request);
    } catch (error) {
      if (!(error instanceof Objection)) throw error;
      this.#onObjection(error);
      return errorResponse(error);
    }
    // Requests go one at a time. Sent together, all would pass the caps before any had been counted.
    const response = this.#previous.then(() => this.#forward(http, signal));
    this.#previous = response.catch(() => undefined);
    return response;
  }

  async #forward({ body }: HttpRequest, signal: AbortSignal): Promise<HttpResponse> {
    const { forward } = await import('../../../models/anthropic/forward.ts');
    const options = await this.#connection.liveOptions();
    signal.throwIfAborted();
    if (!options) throw new Error('Live mode needs an API key, so nothing was sent.');
    return forward(body, options, this.#connection, signal);
  }
}

/** The API fetches an image's URL, which would give the program a way to reach any other host. */
function checkImagesAreInline({ messages }: ApiRequest): void {
  if (imagesIn(messages).every(({ source }) => source.type === 'base64')) return;
  throw new Objection(
    'image: the sandbox sends only base64 images',
    'Your request asks the API to fetch an image. From the sandbox, an image’s `source` must have the type `base64`.',
  );
}
