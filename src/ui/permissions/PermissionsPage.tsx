import { useMemo, useState } from 'react';
import { mergeSettings } from '../../permissions/settings/settings.ts';
import { onDemand } from '../controls/on-demand.tsx';
import { useLinkFragment } from '../links/address.ts';
import { CopyLink } from '../links/CopyLink.tsx';
import { useObserved } from '../observable.ts';
import { openDrafts, useDraft } from '../saving/drafts.ts';
import { ValueSaveBar } from '../saving/ValueSaveBar.tsx';
import type { AdviceGroup } from '../../policy/advise.ts';
import { Expectations } from './Expectations.tsx';
import { ReviewedSettings } from './ReviewedSettings.tsx';
import {
  EXAMPLE,
  EXAMPLE_CALL,
  PageStoreContext,
  permissionsPage,
  type PageWork,
} from './store.ts';
import { TryCall } from './TryCall.tsx';
import { useExaminer } from './use-examiner.ts';
import { useResults, type Results } from './use-results.ts';
import { useSettledTexts } from './use-settled-texts.ts';

const LinkDialog = onDemand(() => import('../links/PermissionsLinkDialog.tsx'));
const OpenedLink = onDemand(() => import('../links/OpenedPermissions.tsx'));

const own: PageWork = { store: permissionsPage, drafts: openDrafts('permissions') };

interface Props {
  /** The example's verdicts, computed by the build, so that the parser can load later. */
  first: Results;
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
  const texts = useSettledTexts(state.texts);
  const settings = useMemo(() => mergeSettings(texts), [texts]);
  const [line, setLine] = useDraft(drafts, 'call', EXAMPLE_CALL);
  const [activated, setActivated] = useState(false);

  const isUntouched = state === EXAMPLE;
  const examiner = useExaminer(activated || !isUntouched || line !== EXAMPLE_CALL, settings, state);
  const fromBuild = isUntouched ? first : undefined;
  const results = useResults(state.expectations, examiner) ?? fromBuild;
  const result = line.trim()
    ? (examiner.examine?.(line) ?? fromBuild?.get(line))
    : { problem: 'Type a command, or a call such as Read(.env).' };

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
        <TryCall
          line={line}
          onType={setLine}
          settings={settings}
          result={result}
          onRetry={examiner.retry}
        />
        <Expectations expectations={state.expectations} results={results} onShow={setLine} />
      </div>
    </div>
  );
}
