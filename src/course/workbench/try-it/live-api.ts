import { inTurn } from '../../../models/anthropic/in-turn.ts';
import type { LiveConnection } from '../../../models/anthropic/options.ts';
import { admit } from '../../../models/messages-api/admit.ts';
import { errorResponse, Objection } from '../../../models/messages-api/objection.ts';
import { imagesIn, type ApiRequest } from '../../../models/messages-api/request.ts';
import type { HttpRequest, HttpResponse } from '../../../workspace/node/process.ts';
import type { Api } from '../record-run.ts';
import { checkNotStreamed } from '../scripted-api.ts';

/**
 * Stands between the learner's program and the real API. The program holds a dummy key, and the
 * real one is added only to a request that has passed the same rules as a scripted one.
 */
export class LiveApi implements Api {
  readonly key = 'sk-ant-sandbox-not-your-key';
  readonly #connection: LiveConnection;
  readonly #onObjection: (objection: Objection) => void;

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
    const { forward } = await import('../../../models/anthropic/forward.ts');
    return inTurn(this.#connection, signal, (options) =>
      forward(http.body, options, this.#connection, signal),
    );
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
