import { Button } from '../controls/Button.tsx';
import { Icon } from '../controls/Icon.tsx';
import type { Filter } from './filter.ts';
import { SearchStatus } from './SearchStatus.tsx';
import type { Search } from './use-search.ts';

interface Props {
  filter: Filter;
  tools: string[];
  search?: Search;
  onChange(change: Partial<Filter>): void;
}

export function FilterBar({ filter, tools, search, onChange }: Props) {
  return (
    <div className="replay-bar button-row">
      <input
        className="field snug"
        type="search"
        aria-label="Search"
        placeholder="Search every step"
        value={filter.search}
        onChange={({ target }) => onChange({ search: target.value })}
      />
      <select
        className="field snug"
        aria-label="Tool"
        value={filter.tool}
        onChange={({ target }) => onChange({ tool: target.value })}
      >
        <option value="">Every tool</option>
        {tools.map((name) => (
          <option key={name} value={name}>
            {name}
          </option>
        ))}
      </select>
      <label className="check">
        <input
          type="checkbox"
          checked={filter.errorsOnly}
          onChange={({ target }) => onChange({ errorsOnly: target.checked })}
        />{' '}
        Errors only
      </label>
      {filter.selection && (
        <Button onClick={() => onChange({ selection: undefined })}>
          Only: {filter.selection.label} <Icon name="deny" />
          <span className="sr-only">. Show everything</span>
        </Button>
      )}
      {search && <SearchStatus search={search} />}
    </div>
  );
}
