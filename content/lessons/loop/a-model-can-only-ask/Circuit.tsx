import type { Tone } from '#figure';
import './figures.css';

const PARTS = [
  { x: 0, tone: 'model', name: 'Model', job: 'writes text' },
  { x: 124, tone: 'harness', name: 'Harness', job: 'does the rest' },
  { x: 248, tone: 'result', name: 'Tool', job: 'reads a file' },
];

/** Each arrow's path, and the middle of it, where its load is drawn. */
const ARROWS = {
  request: { path: 'M160 62C160 14 46 14 46 60m-5-7l5 7 5-7', x: 103, y: 26 },
  response: { path: 'M46 118C46 166 160 166 160 120m-5 7l5-7 5 7', x: 103, y: 154 },
  run: { path: 'M180 62C180 14 294 14 294 60m-5-7l5 7 5-7', x: 237, y: 26 },
  result: { path: 'M294 118C294 166 180 166 180 120m-5 7l5-7 5 7', x: 237, y: 154 },
};

export type Arrow = keyof typeof ARROWS;

const STRIPE = 8;

/** The model, the harness and a tool, with a stack of blocks on its way between two of them. */
export function Circuit({ arrow, load }: { arrow: Arrow; load: Tone[] }) {
  const { x, y } = ARROWS[arrow];
  const height = load.length * STRIPE + 8;
  return (
    <svg className="circuit" viewBox="0 0 340 180" aria-hidden="true">
      {Object.entries(ARROWS).map(([name, { path }]) => (
        <path key={name} d={path} data-active={name === arrow || undefined} />
      ))}
      {PARTS.map(({ x, tone, name, job }) => (
        <g key={name} data-tone={tone} transform={`translate(${x} 64)`}>
          <rect width="92" height="52" rx="10" />
          <text x="46" y="23" fontSize="14" fontWeight="650">
            {name}
          </text>
          <text x="46" y="40" fontSize="12">
            {job}
          </text>
        </g>
      ))}
      <g className="circuit-load" transform={`translate(${x - 22} ${y - height / 2})`}>
        <rect width="44" height={height} rx="6" />
        {load.map((tone, index) => (
          <rect key={index} data-tone={tone} x="5" y={5 + index * STRIPE} width="34" height="6" />
        ))}
      </g>
    </svg>
  );
}
