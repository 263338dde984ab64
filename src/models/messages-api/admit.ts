// What the Messages API demands of a request. The workbench's API and the tests' mock both go
// through this, so that they apply the same rules. docs/workbench.md lists the known gaps.
import { z } from 'zod';
import { brokenImageLimit, longerSideOf } from '../../agent/image-limits.ts';
import type { HttpRequest } from '../../workspace/node/process.ts';
import { checkHistory } from './history.ts';
import { Objection } from './objection.ts';
import { promptOf } from './prompt.ts';
import { imagesIn, requestSchema, type ApiRequest } from './request.ts';

const VERSIONS = ['2026-10-21', '2023-06-01'];
const MAX_CACHE_MARKS = 4;

/** Reads a request to `/v1/messages`. It throws an Objection if the API would reject it. */
export function admit({ url, method, headers, body }: HttpRequest, key: string): ApiRequest {
  const { pathname } = new URL(url);
  if (method !== 'POST' || pathname !== '/v1/messages') {
    throw new Objection(
      `there is nothing at ${method} ${pathname}`,
      `Your program sent \`${method} ${pathname}\`. The model is at \`POST /v1/messages\`.`,
      404,
    );
  }
  checkHeaders(headers, key);
  const request = parseBody(body, headers['content-type']);
  checkToolNames(request);
  checkCacheMarks(request);
  checkImages(request);
  checkHistory(request.messages);
  return request;
}

/** Checks the headers that every part of the API needs. */
export function checkHeaders(headers: HttpRequest['headers'], key: string): void {
  const given = headers['x-api-key'] ?? headers.authorization?.replace(/^Bearer /, '');
  if (given !== key) {
    throw new Objection(
      given === undefined ? 'x-api-key: this header is required' : `invalid key ${given}`,
      given === undefined
        ? 'Your request has no `x-api-key` header.'
        : 'The key in your request is not the one in `process.env.ANTHROPIC_API_KEY`.',
      401,
    );
  }
  if (!VERSIONS.includes(headers['anthropic-version'] ?? '')) {
    throw new Objection(
      'anthropic-version: this header must name a version of the API',
      `Your request needs the header \`anthropic-version\`, with a version such as \`${VERSIONS[0]}\`.`,
    );
  }
}

function parseBody(body: string, contentType = ''): ApiRequest {
  if (!/^application\/json\b/i.test(contentType)) {
    throw new Objection(
      'content-type: this header must be application/json',
      'Your request needs the header `content-type`, with the value `application/json`.',
    );
  }
  const { data, error } = requestSchema.safeParse(parseJson(body), { reportInput: true });
  if (data) return data;
  throw objectionTo(error.issues[0]);
}

function parseJson(body: string): unknown {
  try {
    return JSON.parse(body, checkWellFormed);
  } catch (error) {
    if (error instanceof Objection) throw error;
    throw new Objection(
      'the body is not valid JSON',
      body
        ? `Your request’s body is not JSON. It begins \`${body.slice(0, 40)}\`.`
        : 'Your request has no body.',
    );
  }
}

/** JavaScript's parser accepts half of a surrogate pair, and the API's does not. */
function checkWellFormed(name: string, value: unknown): unknown {
  if (typeof value !== 'string' || value.isWellFormed()) return value;
  throw new Objection(
    'the body is not valid JSON: a string has half of a surrogate pair',
    `In your request, a \`${name}\` holds half of a character, as when \`slice\` cuts through an emoji. Calling \`toWellFormed()\` on the text mends that.`,
  );
}

function objectionTo(issue: z.core.$ZodIssue | undefined): Objection {
  const { path = [], message = 'Invalid input' } = issue ?? {};
  const place = z.core.toDotPath(path) || 'body';
  const objection = (fault: string) =>
    new Objection(
      `${path.join('.') || 'body'}: ${message}`,
      `In your request, \`${place}\` ${fault}.`,
    );

  if (issue?.code === 'unrecognized_keys')
    return objection(`has a field that the API does not take: \`${issue.keys[0]}\``);
  if (issue?.input === undefined) return objection('is missing');
  return objection(`is not what the API takes (${message.replace(/^Invalid \w+: /, '')})`);
}

function checkToolNames({ tools }: ApiRequest): void {
  const names = tools.map(({ name }) => name);
  const repeat = names.find((name, index) => names.indexOf(name) !== index);
  if (repeat === undefined) return;
  throw new Objection(
    'tools: names must be unique',
    `Your request has two tools named \`${repeat}\`.`,
  );
}

function checkCacheMarks(request: ApiRequest): void {
  const onBlocks = promptOf(request).filter(({ isMarked }) => isMarked).length;
  const marks = onBlocks + (request.cache_control ? 1 : 0);
  if (marks <= MAX_CACHE_MARKS) return;
  throw new Objection(
    `a request may have at most ${MAX_CACHE_MARKS} cache_control marks`,
    `Your request has ${marks} \`cache_control\` marks, and the API takes at most ${MAX_CACHE_MARKS}.`,
  );
}

function checkImages({ messages }: ApiRequest): void {
  const sides = imagesIn(messages).map(({ source: { data } }) =>
    typeof data === 'string' ? longerSideOf(data) : 0,
  );
  const limit = brokenImageLimit(sides);
  if (limit) throw new Objection(`image: ${limit}`, `Your request breaks a limit: ${limit}.`);
}
