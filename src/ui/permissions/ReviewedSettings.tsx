import { useMemo, useRef } from 'react';
import { applyFixes } from '../../permissions/advice/apply-fixes.ts';
import type { Warning } from '../../permissions/advice/warning.ts';
import type { Settings } from '../../permissions/settings/settings.ts';
import type { AdviceGroup } from '../../policy/advise.ts';
import { Recoverable } from '../controls/Recoverable.tsx';
import { useObserved } from '../observable.ts';
import { useAdvice } from './advice/use-advice.ts';
import { Warnings } from './advice/Warnings.tsx';
import { SettingsFiles, type SettingsFilesHandle } from './SettingsFiles.tsx';
import { EXAMPLE, adviceInputOf, usePageStore, withTexts } from './store.ts';

interface Props {
  settings: Settings;
  /** The advice on the example, computed by the build, so that the worker can start later. */
  firstAdvice: AdviceGroup[];
}

/** The page's settings files, with their warnings marked in them and listed below. */
export function ReviewedSettings({ settings, firstAdvice }: Props) {
  const store = usePageStore();
  const state = useObserved(store).value;
  const input = useMemo(() => adviceInputOf(state), [state]);
  const advice = useAdvice(input, state === EXAMPLE ? firstAdvice : undefined);
  const warnings = useMemo(() => advice.groups?.flatMap((it) => it.warnings), [advice.groups]);
  const files = useRef<SettingsFilesHandle>(null);

  const fix = (fixable: Warning[]) =>
    store.replace(withTexts(store, applyFixes(store.value.texts, fixable)), 'fix');

  return (
    <>
      <SettingsFiles
        ref={files}
        texts={state.texts}
        warnings={warnings}
        onType={(typed) => store.change(withTexts(store, typed))}
        onOpen={(opened) => store.replace(withTexts(store, opened), 'settings')}
      />
      <Recoverable resetKey={input}>
        <Warnings
          advice={advice}
          settings={settings}
          onFix={fix}
          onShow={({ scope, line }) => files.current?.show(scope, line)}
        />
      </Recoverable>
    </>
  );
}
