// A script cannot understand what a learner types. It can only recognise wording that it was written
// for, and this module has the ways of doing so. They are strict on purpose, because a script that
// guessed would carry out a task that nobody had asked for.

/** The words of a text in lower case, without punctuation. A file's name stays whole. */
export const wordsOf = (text: string): string[] =>
  text
    .toLowerCase()
    .replaceAll('’', "'")
    .match(/[\p{L}\p{N}_]+(?:[.'][\p{L}\p{N}_]+)*/gu) ?? [];

/** Whether two texts differ only in case, punctuation, or an opening "no" or "please". */
export function isSameWording(a: string, b: string): boolean {
  const essence = (text: string) =>
    wordsOf(text)
      .join(' ')
      .replace(/^(no )?(please )?| please$/g, '');
  return essence(a) === essence(b);
}

/** One task, as the words in which someone might ask for it. Each list is separated by spaces. */
export interface TaskWording {
  /** The text must have one word from each of these lists. */
  needs: string[];
  /** The only other words that it may have, apart from everyday ones such as "the". */
  allows: string;
}

const EVERYDAY_WORDS = `a all an and any are back can could do does each every for i if in is it its
  let me my now of on one our out please report say so tell that the their them then there these they
  this to us what whether which will with would you your`;

/**
 * Whether a text asks for this task and for nothing else. One unknown word is enough to say no, since
 * that word may be "not" or "delete".
 */
export function asksFor(text: string, { needs, allows }: TaskWording): boolean {
  const words = wordsOf(text);
  const known = new Set(wordsOf([...needs, allows, EVERYDAY_WORDS].join(' ')));
  return (
    words.every((word) => known.has(word)) &&
    needs.every((choices) => wordsOf(choices).some((word) => words.includes(word)))
  );
}

/** What a script says about a text that it does not recognise. */
export const cannotFollow = (text: string): string =>
  `You said: “${text.trim()}”\n\nA real model would act on that. I am a script, so I cannot follow it.`;
