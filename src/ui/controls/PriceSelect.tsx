import { PRICED_MODELS, PRICES_AS_OF } from '../../models/cost/prices.ts';

export function PriceSelect({ model, onChange }: { model: string; onChange(model: string): void }) {
  return (
    <label className="button-row">
      Prices of {PRICES_AS_OF}, for
      <select
        className="field snug"
        value={model}
        onChange={({ target }) => onChange(target.value)}
      >
        {PRICED_MODELS.map((name) => (
          <option key={name}>{name}</option>
        ))}
      </select>
    </label>
  );
}
