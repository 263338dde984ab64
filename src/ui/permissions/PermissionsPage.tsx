import { useEffect, useMemo, useState } from 'react';
import type { Verdict as Wanted } from '../../permissions/decision.ts';
import { effectiveMode, mergeSettings } from '../../permissions/settings/settings.ts';
import { ModeSelect } from '../controls/ModeSelect.tsx';
import { onDemand } from '../controls/on-demand.tsx';
import { Failure } from '../controls/Recoverable.tsx';
import { useLinkFragment } from '../links/address.ts';
import { CopyLink } from '../links/CopyLink.tsx';
import { useHydrated, useObserved } from '../observable.ts';
import { openDrafts, useDraft } from '../saving/drafts.ts';
import { ValueSaveBar } from '../saving/ValueSaveBar.tsx';
import type { AdviceGroup } from '../../policy/advise.ts';
import type { checkCall, CheckResult } from '../../policy/check-call.ts';
import { DisabledModeNotice } from './DisabledModeNotice.tsx';
import { Expectations } from './Expectations.tsx';
import { ReviewedSettings } from './ReviewedSettings.tsx';
import {
  EXAMPLE,
  EXAMPLE_CALL,
  PageStoreContext,
  permissionsPage,
  type PageWork,
} from './store.ts';
import { useChecker } from './use-checker.ts';
import { useSettledTexts } from './use-settled-texts.ts';
import { VerdictView } from './VerdictView.tsx';

const LinkDialog = onDemand(() => import('../links/PermissionsLinkDialog.tsx'));
const OpenedLink = onDemand(() => import('../links/OpenedPermissions.tsx'));

const own: PageWork = { store: permissionsPage, drafts: openDrafts('permissions') };

interface Props {
  /** The example's verdicts, computed by the build, so that the parser can load later. */
  first: Map<string, CheckResult>;
  firstAdvice: AdviceGroup[];
}

/** Shows the learner's own work or, while the address holds a link, that link's copy. */
export function PermissionsPage(props: Props) {
  const [copy, setCopy] = useState<PageWork>();
  const fragment = useLinkFragment();
  const work = (fragment ? copy : undefined) ?? own;
  return (
    <PageStoreContext value={work.store}>
      {fragment && <OpenedLink key={fragment} fragment={fragment} onShow={setCopy} />}
      <Panels key={work === own ? 'own' : 'copy'} {...props} {...work} />
    </PageStoreContext>
  );
}

function Panels({ first, firstAdvice, store, drafts }: Props & PageWork) {
  const state = useObserved(store).value;
  const { root, mode, expectations } = state;
  const texts = useSettledTexts(state.texts);
  const settings = useMemo(() => mergeSettings(texts), [texts]);
  const hydrated = useHydrated();
  const [line, setLine] = useDraft(drafts, 'call', EXAMPLE_CALL);
  const [activated, setActivated] = useState(false);
  const [checker, setChecker] = useState<{ checkCall?: typeof checkCall; failed?: boolean }>({});

  const wanted = activated || state !== EXAMPLE || line !== EXAMPLE_CALL;
  useEffect(() => {
    if (wanted && !checker.failed)
      import('../../policy/check-call.ts').then(setChecker, () => setChecker({ failed: true }));
  }, [wanted, checker.failed]);

  const check = useChecker(checker.checkCall, settings, root, mode);
  const checkedOf = (text: string) =>
    check?.(text) ?? (state === EXAMPLE ? first.get(text) : undefined);
  const checked = line.trim()
    ? checkedOf(line)
    : { problem: 'Type a command, or a call such as Read(.env).' };
  const expect = (want: Wanted) =>
    store.change({
      expectations: [...expectations.filter((it) => it.line !== line), { line, want }],
    });

  return (
    <div
      className="app columns"
      onFocus={() => setActivated(true)}
      onPointerMove={() => setActivated(true)}
    >
      <section className="frame padded stack" aria-labelledby="your-settings">
        <div className="button-row spread">
          <h2 id="your-settings">
            {store === own.store ? 'Your settings' : 'The link’s settings'}
          </h2>
          <CopyLink
            className="button"
            dialog={(close) => <LinkDialog call={line} onClose={close} />}
          />
        </div>
        <ValueSaveBar of={store} />
        <ReviewedSettings settings={settings} firstAdvice={firstAdvice} />
      </section>
      <div className="stack loose">
        <section className="frame padded stack" aria-labelledby="try-a-call">
          <div className="button-row spread">
            <h2 id="try-a-call">Try a call</h2>
            <ModeSelect
              mode={mode ?? effectiveMode(settings)}
              disabled={!hydrated}
              onChange={(mode) =>
                store.change({
                  mode: mode === effectiveMode(settings) ? undefined : mode,
                })
              }
            />
          </div>
          <DisabledModeNotice settings={settings} chosen={mode} />
          <label>
            A command, or a call such as <code>Read(.env)</code>, <code>WebFetch(example.com)</code>{' '}
            or <code>mcp__notes__list</code>
            <textarea
              className="field mono"
              value={line}
              readOnly={!hydrated}
              spellCheck={false}
              autoCapitalize="off"
              onChange={({ target }) => setLine(target.value)}
            />
          </label>
          {checked ? (
            <VerdictView checked={checked} />
          ) : checker.failed ? (
            <Failure onRetry={() => setChecker({})} />
          ) : (
            <p className="muted">Loading the checker…</p>
          )}
          <div className="button-row">
            <span className="muted">Add it to your list, wanting</span>
            {(['allow', 'ask', 'deny'] as const).map((want) => (
              <button
                className="button"
                key={want}
                disabled={!line.trim()}
                onClick={() => expect(want)}
              >
                {want}
              </button>
            ))}
          </div>
          <label>
            The project’s directory
            <input
              className="field mono"
              value={root}
              spellCheck={false}
              onChange={({ target }) => store.change({ root: target.value })}
            />
          </label>
        </section>
        <Expectations expectations={expectations} checkedOf={checkedOf} onShow={setLine} />
      </div>
    </div>
  );
}
