/** The end of a text, with a mark if its start has been left out. */
export const endOf = (text: string, length: number) =>
  text.length > length ? `…${text.slice(-length)}` : text;

/** The start of a text, with a mark if its end has been left out. */
export const startOf = (text: string, length: number) =>
  text.length > length ? `${text.slice(0, length)}…` : text;
