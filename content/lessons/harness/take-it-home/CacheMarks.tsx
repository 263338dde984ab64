import { Choices, formatInteger, Legend, percent } from '#figure';
import { costOf } from '#src/models/cost/prices.ts';
import { ColumnChart, roundUp } from '#ui/charts/ColumnChart.tsx';
import { usages, type Usage } from './examples.ts';

const WAYS = [
  {
    option: 'No mark',
    run: usages.unmarked,
    why: 'Nothing is cached, so every request pays in full for all that came before.',
  },
  {
    option: 'Mark the system prompt',
    run: usages.systemOnly,
    why: 'The tools and the system prompt are cached. But the messages come after the mark, and they are the part that grows.',
  },
  {
    option: 'Mark the whole request',
    run: usages.whole,
    why: 'Each request reads the one before from the cache, and stores only what is new.',
  },
  {
    option: 'Also put the time in the system prompt',
    run: usages.withClock,
    why: 'The time differs in every request, so none starts like the one before. You pay to store each one, and never read it back.',
  },
];

const billed = (usage: Usage) => ({
  input: usage.input_tokens,
  cacheRead: usage.cache_read_input_tokens,
  cacheWrite5m: usage.cache_creation_input_tokens,
  output: 0,
});

const priceOf = (run: Usage[]) =>
  run.reduce((sum, usage) => sum + (costOf('claude-haiku-5-5', billed(usage)) ?? 0), 0);

const columnOf = (usage: Usage) => [
  { tone: 'allow', value: usage.cache_read_input_tokens },
  { tone: 'ask', value: usage.cache_creation_input_tokens },
  { tone: 'setup', value: usage.input_tokens },
];

const highest = roundUp(Math.max(...usages.unmarked.map((usage) => usage.input_tokens)), 1000);
const TOP = { value: highest, label: `${formatInteger(highest)} tokens` };

export function CacheMarks() {
  const frames = WAYS.map(({ option, run, why }) => ({
    option,
    says:
      run === usages.unmarked
        ? why
        : `${why} The task costs ${percent(priceOf(run) / priceOf(usages.unmarked))} of what it does with no mark.`,
    view: (
      <div className="figure-column">
        <ColumnChart columns={run.map(columnOf)} top={TOP} />
        <Legend
          items={[
            ['setup', 'not cached, at the usual price'],
            ['ask', 'stored in the cache, at a higher price'],
            ['allow', 'read from the cache, at a much lower price'],
          ]}
        />
      </div>
    ),
  }));
  return <Choices label="What the harness does" frames={frames} start={2} />;
}
