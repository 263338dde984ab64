import { useId } from 'react';
import type { ToolDefinition } from '../../../agent/messages.ts';
import { fieldText, formFieldsOf, type Field, type Values } from './schema-fields.ts';

interface Props {
  tool: ToolDefinition;
  values: Values;
  onChange(values: Values): void;
}

/** A form made from a tool's schema. */
export function CallForm({ tool, values, onChange }: Props) {
  const fields = formFieldsOf(tool);
  const optional = fields.filter(({ required }) => !required);
  const input = (field: Field) => (
    <Input
      key={field.name}
      field={field}
      value={fieldText(values, field)}
      onChange={(text) => onChange({ ...values, [field.name]: text })}
    />
  );
  return (
    <>
      <p className="muted said">{tool.description}</p>
      {fields.filter(({ required }) => required).map(input)}
      {optional.length > 0 && (
        <details key={tool.name} open={optional.some(({ name }) => name in values)}>
          <summary>Optional: {optional.map(({ name }) => name).join(', ')}</summary>
          <div className="stack">{optional.map(input)}</div>
        </details>
      )}
    </>
  );
}

function Input({
  field,
  value,
  onChange,
}: {
  field: Field;
  value: string;
  onChange(text: string): void;
}) {
  const id = useId();
  const { name, kind, description, choices, skeleton } = field;
  const shared = {
    id,
    value,
    className: 'field mono',
    'aria-describedby': `${id}-about`,
    onChange: ({ target }: { target: { value: string } }) => onChange(target.value),
  };
  const typed = {
    ...shared,
    spellCheck: false,
    autoCapitalize: 'off',
    autoComplete: 'off',
    placeholder: skeleton,
  };
  return (
    <div>
      <label htmlFor={id}>
        <code>{name}</code>
      </label>{' '}
      <span className="muted" id={`${id}-about`}>
        {description}
      </span>
      {choices ? (
        <select {...shared}>
          <option value="">(not set)</option>
          {choices.map((choice) => (
            <option key={choice}>{choice}</option>
          ))}
        </select>
      ) : kind === 'text' || kind === 'json' ? (
        <textarea {...typed} />
      ) : (
        <input {...typed} inputMode={kind === 'number' ? 'numeric' : undefined} />
      )}
    </div>
  );
}
