import type { Offer } from '../../course/workbench/try-it/task.ts';

/** What the page needs to know of a workbench. The checks themselves stay in the worker. */
export interface Outline {
  id: string;
  title: string;
  /** The reference for the step before, or for the first step a file to begin with. */
  start: string;
  reference: string;
  /** The checks' labels, in the order in which they run. */
  labels: string[];
  hints: string[];
  /** The ids of the workbenches that come before this one, in order. */
  earlier: string[];
  /** The tasks that Try it offers. */
  offers: Offer[];
}
