import { useObserved } from '../observable.ts';
import { SaveBar } from '../saving/SaveBar.tsx';
import { useSource, useWorkbench } from './context.ts';
import { harnessFile } from './file.ts';

export function Footer() {
  const { store, outline } = useWorkbench();
  const { save } = useObserved(harnessFile);
  const isFirst = outline.earlier.length === 0;
  return (
    <SaveBar state={save} actions={harnessFile}>
      {useSource() !== outline.start && (
        <button className="link-button" onClick={store.startFromReference}>
          {isFirst ? 'Start over' : 'Start from the reference'}
        </button>
      )}
    </SaveBar>
  );
}
