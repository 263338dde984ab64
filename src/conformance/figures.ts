import type { CheckedCall } from './check.ts';
import type { Suite } from './format.ts';

/**
 * The folders of `tests/conformance/`. The engine was fitted to `cases`, and is known to disagree
 * with `differences`. Nobody has looked at where it disagrees with `unseen`.
 */
export const FOLDERS = ['unseen', 'cases', 'differences'] as const;

/** How far the sandbox agrees with one file of recorded cases. */
export interface SuiteFigures {
  subject: string;
  /** The product and version that the cases were recorded with. */
  product?: string;
  calls: number;
  agreed: number;
  /** The calls that the sandbox lets through, and that the product asked about or denied. */
  wronglyAllowed: number;
  /** The calls for which only the verdict is compared, and not the output or the files. */
  verdictOnly: number;
  /** The denied subagents, which count as agreeing with the product's plain error. */
  reclassified: number;
}

const isWronglyAllowed = ({ mismatches }: CheckedCall) =>
  mismatches.some(
    ({ field, expected, actual }) =>
      field === 'decision' && actual === 'allow' && (expected === 'ask' || expected === 'deny'),
  );

export function figuresOf(fileName: string, suite: Suite, checked: CheckedCall[]): SuiteFigures {
  const count = (test: (call: CheckedCall) => boolean) => checked.filter(test).length;
  return {
    subject: fileName.replace('.json', '').replaceAll('-', ' '),
    product: suite.recordedWith,
    calls: checked.length,
    agreed: count(({ mismatches }) => mismatches.length === 0),
    wronglyAllowed: count(isWronglyAllowed),
    verdictOnly: count(({ compared }) => compared === 'decision'),
    reclassified: count(({ isReclassified }) => isReclassified),
  };
}
