import type { RunEvent } from '../../../agent/events.ts';

/** Something that happens around a harness, for which the course's own agent has no event. */
export type Remark = { type: 'remark' } & (
  | {
      kind: 'error';
      /** The request's place among all that the program sent, counted from 1. */
      request: number;
      status: number;
      message: string;
      /** For a request that broke a rule, what is wrong with it. */
      explanation?: string;
    }
  | { kind: 'retry'; waited: number }
  | { kind: 'question'; question: string; answer: string }
);

export type TryItEvent = RunEvent | Remark;
