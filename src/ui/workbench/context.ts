import { createContext, use } from 'react';
import { useObserved } from '../observable.ts';
import { harnessFile, sourceAt } from './file.ts';
import type { WorkbenchStore } from './store.ts';

export const WorkbenchContext = createContext<WorkbenchStore | undefined>(undefined);

export function useWorkbench() {
  const store = use(WorkbenchContext);
  if (!store) throw new Error('This component belongs inside a Workbench.');
  return { store, outline: store.outline, ...useObserved(store) };
}

/** The text in the editor. A component that uses this is drawn again at each keystroke. */
export function useSource(): string {
  return sourceAt(useWorkbench().outline, useObserved(harnessFile).value);
}
