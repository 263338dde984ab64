// Runs every bench/*.bench.js, or those named on the command line, and prints their figures.
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';

const SUFFIX = '.bench.js';
const available = readdirSync(import.meta.dirname)
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => file.slice(0, -SUFFIX.length));
const wanted = process.argv.slice(2);

const unknown = wanted.filter((name) => !available.includes(name));
if (unknown.length > 0) {
  console.error(`No benchmark is named ${unknown.join(', ')}. Try ${available.join(', ')}.`);
  process.exit(2);
}

console.log(`Node ${process.versions.node}, ${cpus().length} cores, ${cpus()[0].model}`);
for (const name of wanted.length > 0 ? wanted : available) {
  const { default: measure } = await import(`./${name}${SUFFIX}`);
  console.log(`\n${name}\n\n| Measure | Result | Baseline | Target |\n| --- | --- | --- | --- |`);
  for (const { measure: what, value, unit, baseline = '', target = '' } of await measure()) {
    const result = value.toLocaleString('en', { maximumSignificantDigits: 3 });
    console.log(`| ${what} | ${result} ${unit} | ${baseline} | ${target} |`);
  }
}
