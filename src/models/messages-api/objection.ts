import type { HttpResponse } from '../../workspace/node/process.ts';

/** Why the API rejects a request. */
export class Objection extends Error {
  readonly status: number;
  /** The same fault in a plain sentence, for the learner whose program sent the request. */
  readonly explanation: string;

  constructor(message: string, explanation: string, status = 400) {
    super(message);
    this.status = status;
    this.explanation = explanation;
  }
}

const ERROR_TYPES: Record<number, string> = {
  400: 'invalid_request_error',
  401: 'authentication_error',
  402: 'billing_error',
  403: 'permission_error',
  404: 'not_found_error',
  429: 'rate_limit_error',
  529: 'overloaded_error',
};

export interface ApiError {
  status: number;
  message: string;
  headers?: Record<string, string>;
}

export function errorResponse({ status, message, headers }: ApiError): HttpResponse {
  const error = { type: ERROR_TYPES[status] ?? 'api_error', message };
  return {
    status,
    headers: { 'content-type': 'application/json', ...headers },
    body: JSON.stringify({ type: 'error', error }),
  };
}
