import { useRef, type KeyboardEvent } from 'react';
import { addToMonaco } from '../../editor/additions.ts';
import { CodeEditor } from '../../editor/CodeEditor.tsx';
import type { EditorProps } from '../../editor/editor-props.ts';
import { useHydrated } from '../../observable.ts';
import { useSource, useWorkbench } from '../context.ts';
import { edit, FILE_NAME } from '../file.ts';
import type { WorkbenchState } from '../store.ts';
import { FileBar } from './FileBar.tsx';
import { useSeen } from './use-seen.ts';

addToMonaco(() => import('./typescript-service.ts'));

const OPTIONS: EditorProps['options'] = {
  originalAriaLabel: 'Your file',
  modifiedAriaLabel: 'The reference',
  hideUnchangedRegions: { enabled: true },
  // A hover or a list of completions may be wider than the editor.
  fixedOverflowWidgets: true,
  // Enter at the end of a line would otherwise insert whatever happens to be suggested.
  acceptSuggestionOnEnter: 'smart',
  acceptSuggestionOnCommitCharacter: false,
  // With this on, a paste takes a moment, and is dropped if a key is pressed in that time.
  pasteAs: { enabled: false },
  wrappingIndent: 'indent',
  stickyScroll: { enabled: false },
  lineNumbersMinChars: 4,
  folding: false,
  links: false,
  // Unused names would be too faint to read.
  showUnused: false,
  contextmenu: false,
};

/** The line at which the run on show ended with an error, if the text is still the one that ran. */
function faultyLine(shown: WorkbenchState['shown'], source: string): number | undefined {
  const error = shown?.source === source ? shown.run.exit?.error : undefined;
  return error?.kind === 'interrupted' ? undefined : error?.line;
}

export function EditorPane() {
  const { store, outline, activated, comparing, shown, jump } = useWorkbench();
  const source = useSource();
  const pane = useRef<HTMLDivElement>(null);

  function runOnShortcut(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || !(event.ctrlKey || event.metaKey)) return;
    // Monaco would take the same keys to mean "insert a line".
    event.stopPropagation();
    event.preventDefault();
    void store.runChecks();
  }

  return (
    <div className="workbench-source" ref={pane} onKeyDownCapture={runOnShortcut}>
      <FileBar />
      <CodeEditor
        name={FILE_NAME}
        path={`file:///${outline.id}/${comparing ?? FILE_NAME}`}
        language="typescript"
        options={OPTIONS}
        text={comparing ? outline[comparing] : source}
        original={comparing && source}
        faultyLine={faultyLine(shown, source)}
        jump={jump}
        active={useSeen(pane) || activated}
        ready={useHydrated()}
        onChange={(text) => edit(outline, text)}
      />
    </div>
  );
}
