// QuickJS knows nothing of encodings or addresses, so the guest borrows the host's.
import { Buffer } from 'buffer';
import type { TextCalls, UrlParts } from './protocol.ts';

export const decode = (encoding: string, bytes: Uint8Array) =>
  Buffer.from(bytes).toString(encoding as BufferEncoding);

/** A copy, because a view's own buffer may hold other things too. */
export const toArrayBuffer = (bytes: Uint8Array) => new Uint8Array(bytes).buffer;

function partsOf(url: URL): UrlParts {
  const { href, origin, protocol, username, password, host, hostname, port } = url;
  const { pathname, search, hash } = url;
  return {
    href,
    origin,
    protocol,
    username,
    password,
    host,
    hostname,
    port,
    pathname,
    search,
    hash,
  };
}

export const TEXT_CALLS: TextCalls = {
  encode: (text, encoding) => toArrayBuffer(Buffer.from(text, encoding as BufferEncoding)),
  decode: (encoding, bytes) => decode(encoding, new Uint8Array(bytes)),
  decodeStandard(label, options, bytes) {
    const decoder = new TextDecoder(label, options);
    try {
      return decoder.decode(bytes);
    } catch {
      return null;
    }
  },
  parseUrl: (url, base) =>
    URL.canParse(url, base ?? undefined) ? partsOf(new URL(url, base ?? undefined)) : null,
  changeUrl: (url, part, value) => partsOf(Object.assign(new URL(url), { [part]: value })),
};
