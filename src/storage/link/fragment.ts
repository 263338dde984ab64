// Writes a link as a URL's fragment, `#link=VERSION.DATA.end`, and reads one back. DATA is JSON,
// compressed in the zlib format and written in base64url. The ending tells a link that was cut
// short from a damaged one, which zlib's checksum finds.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { LINK_PREFIX } from './names.ts';
import { linkSchema, MAX_LINK_CALLS, MAX_LINK_FILES, type Link } from './schema.ts';

const VERSION = 1;
const ENDING = '.end';
const ID_BYTES = 8;

export const MAX_FRAGMENT_LENGTH = 16_000;
export const MAX_INFLATED_BYTES = 256_000;

const OVER_LENGTH = `the limit of ${MAX_FRAGMENT_LENGTH.toLocaleString('en')} characters`;
const OVER_BYTES = `the limit of ${MAX_INFLATED_BYTES / 1000} kB of text`;
const DAMAGED = 'It is damaged: part of it has changed since it was copied. Ask for it again.';

/** Throws an error that names the limit, if the link is over one. */
export async function writeFragment(link: Link): Promise<string> {
  const json = new Blob([JSON.stringify(link)]);
  if (json.size > MAX_INFLATED_BYTES) throw new Error(`It would be over ${OVER_BYTES}.`);
  if (link.kind === 'exercise' && link.files.length > MAX_LINK_FILES)
    throw new Error(`It would be over the limit of ${MAX_LINK_FILES} files.`);
  if (link.kind === 'permissions' && link.expectations.length > MAX_LINK_CALLS)
    throw new Error(`It would be over the limit of ${MAX_LINK_CALLS} calls.`);

  const compressed = new Response(json.stream().pipeThrough(new CompressionStream('deflate')));
  const data = toBase64Url(new Uint8Array(await compressed.arrayBuffer()));
  const fragment = `${LINK_PREFIX}${VERSION}.${data}${ENDING}`;
  if (fragment.length > MAX_FRAGMENT_LENGTH) throw new Error(`It would be over ${OVER_LENGTH}.`);
  return fragment;
}

/** Throws an error that names the cause. Whatever follows the ending, such as a comma, is ignored. */
export async function readFragment(fragment: string): Promise<Link> {
  const [version = '', data = '', ending] = fragment.slice(LINK_PREFIX.length).split('.', 3);
  if (/^\d+$/.test(version) && Number(version) > VERSION)
    throw new Error('It was made by a newer version of this site. Reload the page to get that.');
  if (`${LINK_PREFIX}${version}.${data}${ENDING}`.length > MAX_FRAGMENT_LENGTH)
    throw new Error(`It is over ${OVER_LENGTH}.`);
  if (!`.${ending}`.startsWith(ENDING))
    throw new Error(
      `It is cut off, as some chat apps do to long links. A whole one ends in “${ENDING}”.`,
    );
  if (version !== String(VERSION)) throw new Error(DAMAGED);

  try {
    return linkSchema.parse(JSON.parse(await inflate(fromBase64Url(data))));
  } catch (cause) {
    throw cause instanceof TooLarge ? cause : new Error(DAMAGED, { cause });
  }
}

/** The same for the same content, so that a link finds its reader's changes again. */
export const idOf = (link: Link) =>
  bytesToHex(sha256(utf8ToBytes(JSON.stringify(link))).subarray(0, ID_BYTES));

class TooLarge extends Error {}

/** A few kilobytes can inflate to megabytes, so this gives up as soon as it passes the limit. */
async function inflate(bytes: Uint8Array<ArrayBuffer>): Promise<string> {
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  const collector = new WritableStream<Uint8Array<ArrayBuffer>>({
    write(chunk) {
      size += chunk.length;
      if (size > MAX_INFLATED_BYTES) throw new TooLarge(`It unpacks to more than ${OVER_BYTES}.`);
      chunks.push(chunk);
    },
  });
  await new Blob([bytes])
    .stream()
    .pipeThrough(new DecompressionStream('deflate'))
    .pipeTo(collector);
  return new Blob(chunks).text();
}

const toBase64Url = (bytes: Uint8Array) =>
  btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');

const fromBase64Url = (text: string) =>
  Uint8Array.from(atob(text.replaceAll('-', '+').replaceAll('_', '/')), (it) => it.charCodeAt(0));
