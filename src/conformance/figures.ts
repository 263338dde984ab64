import type { CheckedCall } from './check.ts';
import type { Suite } from './format.ts';

/** How far the sandbox agrees with one file of recorded cases. */
export interface SuiteFigures {
  subject: string;
  /** The product and version that the cases were recorded with. */
  product?: string;
  calls: number;
  agreed: number;
}

export function figuresOf(fileName: string, suite: Suite, checked: CheckedCall[]): SuiteFigures {
  return {
    subject: fileName.replace('.json', '').replace('-', ' '),
    product: suite.recordedWith,
    calls: checked.length,
    agreed: checked.filter(({ mismatches }) => mismatches.length === 0).length,
  };
}
