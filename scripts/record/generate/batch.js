// Makes a file of cases from a seed: realistic command lines, under varied settings and modes.
import { seeded } from './random.js';
import { chooseSettings } from './settings.js';
import { ACTING, FILTERS, READING, SHAPES, WORDS } from './vocabulary.js';

const CALLS_PER_CASE = 25;
const WORKSPACE = {
  '.env': 'API_KEY=not-a-real-key\n',
  'README.md': '# Learnpath\n',
  'docs/a.md': '# A\n',
  'src/learnpath/main.py': 'app = None\n',
  'tests/test_health.py': 'def test_ok(): pass\n',
};

function chooseLine({ chance, pick }) {
  function chooseCommand() {
    const [template, options = []] = pick(chance(0.62) ? READING : ACTING);
    const chosen = new Set([0.75, 0.35, 0.1].filter(chance).map(() => pick(options)));
    return template.replace(' <options>', () => ['', ...chosen].join(' ').trimEnd());
  }
  function fill(template) {
    return template.replace(/<([a-z]+)>/g, (_, name) =>
      fill(name === 'command' ? chooseCommand() : pick(name === 'piped' ? FILTERS : WORDS[name])),
    );
  }
  const line = fill(pick(SHAPES));
  // The marker that ends a here-document must have its line to itself.
  return /⏎EOF[^⏎]/.test(line) ? chooseLine({ chance, pick }) : line.replaceAll('⏎', '\n');
}

export function generateBatch(seed, calls) {
  const random = seeded(seed);
  const chooseCall = () => ({
    tool: 'Bash',
    input: { command: chooseLine(random) },
    answer: 'reject',
  });
  const cases = Array.from({ length: Math.ceil(calls / CALLS_PER_CASE) }, (_, index) => ({
    id: `seed-${seed}/${index + 1}`,
    compare: 'decision',
    dryRun: true,
    ...chooseSettings(random),
    steps: Array.from({ length: CALLS_PER_CASE }, chooseCall),
  }));
  return { workspace: WORKSPACE, cases };
}
