import { strToU8, zipSync } from 'fflate';

/** A zip of these texts by name, ready for `setInputFiles`. */
export function zipFile(texts) {
  const entries = Object.entries(texts).map(([name, text]) => [name, strToU8(text)]);
  const buffer = Buffer.from(zipSync(Object.fromEntries(entries)));
  return { name: 'mine.zip', mimeType: 'application/zip', buffer };
}
