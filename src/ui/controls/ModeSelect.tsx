import { MODES, type Mode } from '../../permissions/decision.ts';

export function ModeSelect({
  mode,
  disabled,
  onChange,
}: {
  mode: Mode;
  disabled?: boolean;
  onChange(mode: Mode): void;
}) {
  return (
    <label className="check">
      Mode
      <select
        className="field snug"
        value={mode}
        disabled={disabled}
        onChange={({ target }) => onChange(target.value as Mode)}
      >
        {MODES.map((name) => (
          <option key={name}>{name}</option>
        ))}
      </select>
    </label>
  );
}
