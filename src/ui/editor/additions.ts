// A page can add features and languages to Monaco, so that other pages do not have to load them.

const loaders: (() => Promise<unknown>)[] = [];

/** The workers that additions bring, by the label under which Monaco asks for each. */
export const addedWorkers = new Map<string, () => Worker>();

/** Call this before any editor is shown. Monaco overlooks a feature that comes after its start. */
export const addToMonaco = (load: () => Promise<unknown>) => void loaders.push(load);

export const loadAdditions = () => Promise.all(loaders.map((load) => load()));
