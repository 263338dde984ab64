import { useState } from 'react';
import type { ToolFacts } from '../../course/tool-table.ts';
import { Segmented } from '../controls/Segmented.tsx';
import { capitalised, Prose } from '../text/Prose.tsx';

export function ToolFilter({ tools }: { tools: Omit<ToolFacts, 'fields'>[] }) {
  const [category, setCategory] = useState('all');
  const [search, setSearch] = useState('');
  const categories = ['all', ...new Set(tools.map((tool) => tool.category))];
  const shown = tools.filter(
    (tool) =>
      [tool.category, 'all'].includes(category) &&
      `${tool.name} ${tool.description}`.toLowerCase().includes(search.trim().toLowerCase()),
  );
  return (
    <div className="app frame padded stack">
      <div className="button-row spread">
        <Segmented
          label="Category"
          options={categories.map((value) => ({
            value,
            label: value === 'mcp' ? 'MCP' : capitalised(value),
          }))}
          value={category}
          onChange={setCategory}
        />
        <input
          className="field snug"
          type="search"
          aria-label="Filter the tools"
          placeholder="Filter"
          value={search}
          onChange={({ target }) => setSearch(target.value)}
        />
      </div>
      <div className="scroller tall" tabIndex={0} role="group" aria-label="Tools">
        <table className="data-table wordy">
          <thead>
            <tr>
              <th>Tool</th>
              <th>Asks?</th>
              <th>What the model is told</th>
              <th>In the real product</th>
            </tr>
          </thead>
          <tbody>
            {shown.map(({ name, category, asks, description, status }) => (
              <tr key={name}>
                <td>
                  <span className="chip" data-tone={category}>
                    {name}
                  </span>
                </td>
                <td>{asks}</td>
                <td>
                  <Prose text={description} />
                </td>
                <td className="muted">
                  <Prose text={status ?? ''} />
                </td>
              </tr>
            ))}
          </tbody>
        </table>
        {shown.length === 0 && <p className="muted">No tool matches.</p>}
      </div>
    </div>
  );
}
