import { readFile } from 'node:fs/promises';
import { z } from 'zod';
import { checkCase, type CheckedCall } from '../conformance/check.ts';
import { suiteSchema, type Suite } from '../conformance/format.ts';
import { nodeHosts } from '../workspace/node-hosts.ts';

const USAGE_ERROR = 2;

async function readSuite(file: string): Promise<Suite> {
  try {
    return suiteSchema.parse(JSON.parse(new TextDecoder().decode(await readFile(file))));
  } catch (error) {
    const cause = error instanceof z.ZodError ? `\n${z.prettifyError(error)}` : ` ${error}`;
    console.error(`${file} cannot be read as a case file:${cause}`);
    process.exit(USAGE_ERROR);
  }
}

function brief(value: unknown): string {
  const text = JSON.stringify(value) ?? 'nothing';
  return text.length > 400 ? `${text.slice(0, 400)}…` : text;
}

function report(id: string, { call, mismatches }: CheckedCall, index: number): void {
  console.log(`${id}, call ${index + 1}: ${call.tool} ${brief(call.input)}`);
  for (const { field, expected, actual } of mismatches) {
    console.log(`  ${field}: expected ${brief(expected)}, got ${brief(actual)}`);
  }
}

const files = process.argv.slice(2);
if (files.length === 0) {
  console.error('Usage: npm run -s conformance -- FILE...');
  process.exit(USAGE_ERROR);
}

const tally = { passed: 0, failed: 0 };
for (const suite of await Promise.all(files.map(readSuite))) {
  for (const recorded of suite.cases) {
    for (const [index, checked] of (await checkCase(suite, recorded, nodeHosts)).entries()) {
      const passed = checked.mismatches.length === 0;
      tally[passed ? 'passed' : 'failed']++;
      if (!passed) report(recorded.id, checked, index);
    }
  }
}
console.log(`${tally.passed} passed, ${tally.failed} failed`);
process.exitCode = tally.failed > 0 ? 1 : 0;
