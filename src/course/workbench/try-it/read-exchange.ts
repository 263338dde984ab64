// Reads what the two sides of an exchange say. The request comes from the learner's program, and
// may be anything at all.
import type { Response } from '../../../agent/messages.ts';
import { toText } from '../../../text/to-text.ts';
import type { HttpRequest, HttpResponse } from '../../../workspace/node/process.ts';

/** Returns undefined if the text is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Returns undefined if the request has no list of messages. */
export function messageCountOf({ body }: HttpRequest): number | undefined {
  const { messages } = Object(parseJson(body));
  return Array.isArray(messages) ? messages.length : undefined;
}

/** The model's response, unless the API answered with an error. */
export function modelResponseIn({ status, body }: HttpResponse): Response | undefined {
  return status === 200 ? (parseJson(body) as Response | undefined) : undefined;
}

export function errorMessageIn({ body }: HttpResponse): string {
  return toText(Object(parseJson(body)).error?.message ?? body);
}
