import { useSandbox } from '../context.ts';

export default function ToolsTab() {
  const { store, variant, setup } = useSandbox();
  const apply = (form: FormData) =>
    void store.act({ type: 'restart', tools: form.getAll('tool').map(String) });
  return (
    <form className="stack" key={Object.keys(setup.categories).join()} action={apply}>
      <p className="muted">
        The model can ask only for the tools that are ticked. Your files stay as they are.
      </p>
      <div className="tool-choices">
        {variant.tools.map((name) => (
          <label className="check" key={name}>
            <input
              type="checkbox"
              name="tool"
              value={name}
              defaultChecked={name in setup.categories}
            />{' '}
            {name}
          </label>
        ))}
      </div>
      <div>
        <button className="button">Start a new conversation with these</button>
      </div>
    </form>
  );
}
