import { useObserved } from '../observable.ts';
import { SaveBar } from './SaveBar.tsx';
import type { StoredValue } from './stored-value.ts';

export function ValueSaveBar<Value extends object>({ of }: { of: StoredValue<Value> }) {
  return <SaveBar state={useObserved(of).save} actions={of} />;
}
