import { SETTINGS_FILES } from '../../permissions/settings/scopes.ts';
import { isIgnored, type SettingsFile } from '../../permissions/settings/settings-file.ts';
import { Prose } from '../text/Prose.tsx';
import './ignored-files.css';

/** The loudest warning: one for each file that counts for nothing, whichever file is on show. */
export function IgnoredFiles({ files }: { files: SettingsFile[] }) {
  return files.filter(isIgnored).map(({ scope, problems, isTooLarge }) => (
    <div className="ignored-file" data-tone="deny" role="alert" key={scope}>
      <p className="ignored-file-title">
        {scope === 'managed' && !isTooLarge
          ? `Claude Code refuses to start with this ${SETTINGS_FILES.managed}.`
          : `All of ${SETTINGS_FILES[scope]} is ignored. Its deny rules are off too.`}
      </p>
      {problems.map(({ message }, index) => (
        <p key={index}>
          <Prose text={message} />
        </p>
      ))}
      {!isTooLarge && (
        <p className="ignored-file-note">
          {scope === 'managed'
            ? 'Here, calls are judged without the file, so its deny rules are off.'
            : 'One such mistake makes Claude Code drop every rule and hook in the file.'}{' '}
          Claude Code may warn of this in its terminal’s interface, which our recordings did not
          use.
        </p>
      )}
    </div>
  ));
}
