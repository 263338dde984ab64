import type { RunRecord } from './record.ts';

/** One block in the picture of an exchange that went wrong. */
export interface Evidence {
  /**
   * `user`: text that the program sent. `model`: the model's text, thinking or call. `result`: a
   * tool's result. `missing`: something that should have been sent. `failure`: an error from the
   * API. `terminal`: what the program printed or asked.
   */
  kind: 'user' | 'model' | 'result' | 'missing' | 'failure' | 'terminal';
  /** One line, such as `tool_result for toolu_7Hq2`. */
  title: string;
  /** The start of its content, which may have several lines. */
  detail?: string;
}

export interface Failure {
  /** Why the check failed, in a sentence or two. Code is between backticks. */
  says: string;
  /** The line of the program at fault, if it ended with an error. */
  line?: number;
  evidence: Evidence[];
}

export interface CheckResult {
  label: string;
  /** The checks after one that fails are skipped. */
  status: 'passed' | 'failed' | 'skipped';
  failure?: Failure;
  /** The last run that the check made. */
  run?: RunRecord;
}
