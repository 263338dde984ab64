/** A sample is invented, unless it is a folder that a version of Claude Code wrote. */
export const pathOf = (name) =>
  /^v\d/.test(name) ? `content/traces/${name}` : `tests/traces/samples/${name}`;
