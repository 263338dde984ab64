import { useId } from 'react';
import { HOME } from '../../workspace/paths.ts';
import { useDraft } from '../saving/drafts.ts';
import { draft, isFullPath } from './trial-settings.ts';

export function HomeField({ inferred }: { inferred?: string }) {
  const [home, setHome] = useDraft(draft, 'home', '');
  const hint = useId();
  const isInvalid = home !== '' && !isFullPath(home);
  return (
    <div>
      <label>
        Home directory
        <input
          className="field mono"
          value={home}
          placeholder={inferred ?? HOME}
          spellCheck={false}
          aria-invalid={isInvalid}
          aria-describedby={hint}
          onChange={({ target }) => setHome(target.value || undefined)}
        />
      </label>
      <p className="muted" id={hint}>
        {isInvalid && 'That is not a full path, such as /home/you, so it is not used. '}
        This is what <code>~</code> means in a rule.{' '}
        {inferred
          ? 'If it is empty, it is inferred from each session’s directory.'
          : 'It cannot be inferred from these files, so set it if a rule needs it.'}
      </p>
    </div>
  );
}
