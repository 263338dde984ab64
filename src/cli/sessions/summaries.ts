import { callLogOf } from '../../traces/call-log.ts';
import { outlineOf } from '../../traces/outline.ts';

/**
 * What each command keeps of a session. A summary may be made on another thread, so it is asked for by
 * name, and must be plain data.
 */
export const SUMMARIES = {
  outline: { summarize: outlineOf, detail: { previewLength: 0, isForCensus: true } },
  calls: { summarize: callLogOf, detail: { previewLength: 0 } },
};

export type SummaryName = keyof typeof SUMMARIES;
export type Summary<Name extends SummaryName> = ReturnType<(typeof SUMMARIES)[Name]['summarize']>;
