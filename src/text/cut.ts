// JavaScript counts an emoji as two characters, so `slice` can cut one in half. The API refuses a
// request that holds half of one, and so these leave the half out.

/** The first `length` characters of a text, or one fewer if that would split an emoji. */
export const startOf = (text: string, length: number): string =>
  text.slice(0, length).replace(/[\uD800-\uDBFF]$/, '');

/** The last `length` characters of a text, or one fewer if that would split an emoji. */
export const endOf = (text: string, length: number): string =>
  text.slice(Math.max(0, text.length - length)).replace(/^[\uDC00-\uDFFF]/, '');
