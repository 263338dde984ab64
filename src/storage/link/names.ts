// How a link is recognised, and where changes to one are stored. This is apart from the code that
// reads a link, so that a page loads that code only when it has one.

/** No heading's id has an equals sign in it, so this cannot be taken for one. */
export const LINK_PREFIX = '#link=';

/** What a reader changes in a link's copy is stored under this name, apart from their own work. */
export const copyName = (owner: string, linkId: string) => `${owner}@${linkId}`;

/** The owner of which this is a link's copy, if it is one. */
export const originalOf = (name: string) => /^(.+)@[\da-f]+$/.exec(name)?.[1];
