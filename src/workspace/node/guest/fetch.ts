import type { HttpRequest } from '../process.ts';
import type { AbortSignal } from './abort.ts';
import { currentStack } from './errors.ts';
import { Headers, type HeadersInit } from './headers.ts';
import { call, startTask } from './host.ts';
import { Response } from './response.ts';

export { Headers, Response };

const STATUS_TEXTS: Record<number, string> = {
  200: 'OK',
  400: 'Bad Request',
  401: 'Unauthorized',
  402: 'Payment Required',
  403: 'Forbidden',
  404: 'Not Found',
  405: 'Method Not Allowed',
  408: 'Request Timeout',
  413: 'Payload Too Large',
  429: 'Too Many Requests',
  500: 'Internal Server Error',
  502: 'Bad Gateway',
  503: 'Service Unavailable',
  504: 'Gateway Timeout',
};

interface RequestInit {
  method?: string;
  headers?: HeadersInit;
  body?: unknown;
  signal?: AbortSignal | null;
}

function toRequest(address: unknown, init: RequestInit): HttpRequest {
  const url = call('parseUrl', String(address), null)?.href;
  if (!url) throw new TypeError(`Failed to parse URL from ${address}`);
  const method = (init.method ?? 'GET').toUpperCase();
  const headers = new Headers(init.headers);
  const { body = null } = init;
  if (body !== null && (method === 'GET' || method === 'HEAD'))
    throw new TypeError('Request with GET/HEAD method cannot have body.');
  if (body !== null && !headers.has('content-type'))
    headers.set('content-type', 'text/plain;charset=UTF-8');
  const text =
    body instanceof Uint8Array
      ? call('decode', 'utf8', new Uint8Array(body).buffer)
      : String(body ?? '');
  return { url, method, headers: Object.fromEntries(headers), body: text };
}

export function fetch(address: unknown, init: RequestInit = {}): Promise<Response> {
  const stack = currentStack();
  return new Promise((resolve, reject) => {
    const request = toRequest(address, init);
    const { signal } = init;
    signal?.throwIfAborted();
    const task = startTask('fetch', [request], (outcome) => {
      signal?.removeEventListener('abort', abort);
      if ('error' in outcome) {
        const cause = new Error(outcome.error.message);
        return reject(Object.assign(new TypeError('fetch failed', { cause }), { stack }));
      }
      const { body, status, headers } = outcome.value;
      const statusText = STATUS_TEXTS[status];
      resolve(new Response(body, { status, statusText, headers, url: request.url }));
    });
    function abort() {
      call('cancelTask', task);
      reject(signal?.reason);
    }
    signal?.addEventListener('abort', abort);
  });
}
