/** A sample is an invented file, or a folder that Claude Code wrote. */
export const pathOf = (name) =>
  name.endsWith('.jsonl') ? `tests/traces/samples/${name}` : `content/traces/${name}`;
