import { useDeferredValue, useEffect, useState } from 'react';
import type { SettingsTexts } from '../../permissions/settings/settings.ts';

/** Settings of this length, which is about 2,000 rules, take longer than a frame to read. */
const LONG = 64_000;
const PAUSE_MS = 250;

/** The texts to read and judge by. They follow the typing, but long ones wait for a pause in it. */
export function useSettledTexts(texts: SettingsTexts): SettingsTexts {
  const isLong = Object.values(texts).some((text = '') => text.length > LONG);
  const [settled, setSettled] = useState(texts);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(texts), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [texts]);
  return useDeferredValue(isLong ? settled : texts);
}
