// Text from a transcript must not be able to send commands to a terminal, start a new line in a
// table, or reverse the words around it.

const UNSAFE = /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu;
/** Any newline that `JSON.stringify` leaves is part of the layout. */
const UNSAFE_IN_JSON = new RegExp(`(?!\n)${UNSAFE.source}`, 'gu');

/** Replaces each control character with "�". */
export const printable = (text: string) => text.replace(UNSAFE, '\uFFFD');

/**
 * Writes indented JSON in which every control character is escaped, so it reads back unchanged.
 * `JSON.stringify` alone escapes only the first 32 of them.
 */
export function printableJson(value: unknown): string {
  return JSON.stringify(value, null, 2).replace(
    UNSAFE_IN_JSON,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}
