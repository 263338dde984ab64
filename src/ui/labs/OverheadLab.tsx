import { useState } from 'react';
import {
  CONVERSATION,
  definitionsSent,
  definitionTokens,
  overheadOf,
  type OverheadInput,
  type ToolCatalogue,
} from '../../course/labs/overhead.ts';
import { REFERENCE_MODEL } from '../../models/cost/prices.ts';
import { counted } from '../../text/counted.ts';
import { BarTable } from '../charts/BarTable.tsx';
import { LineChart } from '../charts/LineChart.tsx';
import { PriceSelect } from '../controls/PriceSelect.tsx';
import { Segmented } from '../controls/Segmented.tsx';
import { useHydrated } from '../observable.ts';
import { openDrafts, useDraft } from '../saving/drafts.ts';
import { dollars, percent, formatInteger } from '../text/numbers.ts';
import { ExactCount } from './ExactCount.tsx';
import './labs.css';

const WINDOWS = [32_000, 200_000, 1_000_000].map((value) => ({
  value,
  label: formatInteger(value),
}));
const START: OverheadInput = {
  chosen: ['Read', 'Edit', 'Write', 'Bash'],
  search: false,
  window: 200_000,
  requests: 20,
  model: REFERENCE_MODEL,
};

const drafts = openDrafts('cost/what-tools-cost/lab');

export function OverheadLab({ catalogue }: { catalogue: ToolCatalogue }) {
  const [input, setInput] = useDraft(drafts, 'input', START);
  const [exact, setExact] = useState<{ of: string; tokens: number; model: string }>();
  const hydrated = useHydrated();
  const change = (more: Partial<OverheadInput>) => setInput({ ...input, ...more });
  const { chosen, search, window, requests, model } = input;

  const sent = definitionsSent(catalogue, input);
  const selection = JSON.stringify([chosen, search]);
  const count = exact?.of === selection ? exact : undefined;
  const definitions = count?.tokens ?? definitionTokens(sent);
  const { sizes, requestsThatFit, plain, cached } = overheadOf(definitions, input);
  const last = sizes.at(-1) ?? 0;

  const choice = (name: string, detail: string) => (
    <label className="check" key={name}>
      <input
        type="checkbox"
        checked={chosen.includes(name)}
        onChange={({ target }) =>
          change({
            chosen: target.checked ? [...chosen, name] : chosen.filter((it) => it !== name),
          })
        }
      />
      <span>
        {name} <span className="muted">{detail}</span>
      </span>
    </label>
  );

  return (
    <section className="app frame padded columns lab" aria-label="Tool overhead">
      <fieldset className="stack" disabled={!hydrated}>
        <fieldset>
          <legend>Built-in tools, in ≈ tokens</legend>
          <div className="choices">
            {catalogue.builtIn.map((tool) =>
              choice(tool.name, formatInteger(definitionTokens([tool]))),
            )}
          </div>
        </fieldset>
        <fieldset>
          <legend>MCP servers</legend>
          <div className="choices roomy">
            {Object.entries(catalogue.servers).map(([name, tools]) =>
              choice(name, `${tools.length} tools, ${formatInteger(definitionTokens(tools))}`),
            )}
          </div>
        </fieldset>
        <label className="check">
          <input
            type="checkbox"
            checked={search}
            onChange={({ target }) => change({ search: target.checked })}
          />{' '}
          Defer MCP tools behind ToolSearch
        </label>
        <div className="button-row">
          Window{' '}
          <Segmented
            label="Context window"
            options={WINDOWS}
            value={window}
            onChange={(window) => change({ window })}
          />
        </div>
        <label className="button-row">
          Requests{' '}
          <input
            type="range"
            min={2}
            max={100}
            value={requests}
            onChange={({ target }) => change({ requests: target.valueAsNumber })}
          />{' '}
          {requests}
        </label>
        <PriceSelect model={model} onChange={(model) => change({ model })} />
        <ExactCount
          tools={sent}
          onCount={(tokens, model) => setExact({ of: selection, tokens, model })}
        />
      </fieldset>
      <div className="stack">
        <p role="status">
          <strong>
            {counted(sent.length, 'definition')}, {count ? '' : '≈ '}
            {formatInteger(definitions)} tokens
          </strong>
          {count && ` (counted by the API for ${count.model})`}, on every request.
          {requestsThatFit < requests &&
            ` The window is full after ${counted(requestsThatFit, 'request')}.`}
        </p>
        <BarTable
          caption="Share of the window"
          max={window}
          bars={[
            {
              label: 'Definitions',
              value: definitions,
              text: percent(definitions / window),
              tone: 'custom',
            },
            {
              label: `All of request ${requests}`,
              value: last,
              text: percent(last / window),
              tone: 'mcp',
            },
          ]}
        />
        {plain && (
          <LineChart
            caption={`Cost so far: ≈ ${dollars(plain.at(-1) ?? 0)} in all, or with caching, ${cached ? `≈ ${dollars(cached.at(-1) ?? 0)}` : 'price unknown'}`}
            unit="Request"
            format={dollars}
            series={[
              { label: 'Without caching', values: plain },
              ...(cached ? [{ label: 'With caching', values: cached }] : []),
            ]}
          />
        )}
        <p className="muted">
          The definitions are real. The conversation is assumed to start at {CONVERSATION.opening}{' '}
          tokens and to grow by {CONVERSATION.growthPerRequest} a request, of which{' '}
          {CONVERSATION.outputPerRequest} are output.
        </p>
      </div>
    </section>
  );
}
