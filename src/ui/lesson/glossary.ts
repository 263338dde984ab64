import entries from '../../../content/reference/glossary.json';

export interface GlossaryEntry {
  term: string;
  /** Backticks mark code. */
  meaning: string;
  /** The lesson that introduces it, such as `tools/edit`. */
  lesson: string;
}

export const GLOSSARY: GlossaryEntry[] = entries;

export const anchorOf = ({ term }: GlossaryEntry) => term.toLowerCase().replace(/\W+/g, '-');

/** Finds a term by its name or its plural, in any letter case. */
export function lookUp(name: string): GlossaryEntry | undefined {
  const wanted = name.toLowerCase().replace(/\s+/g, ' ');
  return GLOSSARY.find(({ term }) => [term, `${term}s`].some((it) => it.toLowerCase() === wanted));
}
