import { currentStack } from './errors.ts';
import { Headers, type HeadersInit } from './headers.ts';
import { refuseMembers, stub } from './unavailable.ts';

const MEMBERS = ['ok', 'status', 'statusText', 'headers', 'url', 'json', 'text', 'clone'];

interface ResponseInit {
  status?: number;
  statusText?: string;
  headers?: HeadersInit;
  url?: string;
}

export class Response {
  readonly status: number;
  readonly statusText: string;
  readonly headers: Headers;
  readonly url: string;
  readonly #body: string;
  #bodyUsed = false;

  constructor(
    body?: string | null,
    { status = 200, statusText = '', headers, url = '' }: ResponseInit = {},
  ) {
    this.#body = String(body ?? '');
    this.status = status;
    this.statusText = statusText;
    this.headers = new Headers(headers);
    this.url = url;
  }

  get ok(): boolean {
    return this.status >= 200 && this.status < 300;
  }

  get bodyUsed(): boolean {
    return this.#bodyUsed;
  }

  /** The body cannot be streamed, but a program that retries may well discard it. */
  get body() {
    const getReader = stub('Streaming a body', 'A Response', MEMBERS);
    const cancel = async () => void (this.#bodyUsed = true);
    return { cancel, getReader, pipeThrough: getReader, [Symbol.asyncIterator]: getReader };
  }

  async text(): Promise<string> {
    return this.#takeBody();
  }

  async json(): Promise<unknown> {
    const body = this.#takeBody();
    try {
      return JSON.parse(body);
    } catch (error) {
      throw Object.assign(error as Error, { stack: currentStack() });
    }
  }

  clone(): Response {
    if (this.#bodyUsed) throw new TypeError('Response.clone: Body has already been consumed.');
    return new Response(this.#body, this);
  }

  #takeBody(): string {
    if (this.#bodyUsed) throw new TypeError('Body is unusable: Body has already been read');
    this.#bodyUsed = true;
    return this.#body;
  }
}

refuseMembers(Response.prototype, 'A Response', MEMBERS, ['arrayBuffer', 'blob', 'bytes']);
