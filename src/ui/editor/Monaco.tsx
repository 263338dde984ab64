import { DiffEditor, Editor } from '@monaco-editor/react';
import { useEffect, useEffectEvent, useState, useSyncExternalStore } from 'react';
import type { MonacoProps } from './editor-props.ts';
import { languageOf, type monaco } from './monaco-setup.ts';
import { placeCompletions } from './place-completions.ts';

const OPTIONS = {
  fontFamily: '"JetBrains Mono Variable", monospace',
  fontSize: 12,
  lineHeight: 19,
  lineNumbersMinChars: 3,
  padding: { top: 8 },
  minimap: { enabled: false },
  overviewRulerLanes: 0,
  renderLineHighlight: 'none',
  scrollBeyondLastLine: false,
  scrollbar: { alwaysConsumeMouseWheel: false },
  bracketPairColorization: { enabled: false },
  wordWrap: 'on',
  editContext: false,
  // The Tab key moves the focus out of the editor, or keyboard users would be trapped in it.
  tabFocusMode: true,
} as const;

function watchTheme(onChange: () => void): () => void {
  const observer = new MutationObserver(onChange);
  observer.observe(document.documentElement, { attributeFilter: ['data-theme'] });
  return () => observer.disconnect();
}

const useSiteTheme = () =>
  useSyncExternalStore(watchTheme, () => document.documentElement.dataset.theme ?? 'dark');

/** Monaco gives all lines one ending, while the file keeps each line's own. */
const sameLines = (a: string, b: string) => a.replace(/\r\n?/g, '\n') === b.replace(/\r\n?/g, '\n');

const faultMark = (line: number): monaco.editor.IModelDeltaDecoration => ({
  range: {
    startLineNumber: line,
    startColumn: 1,
    endLineNumber: line,
    endColumn: Number.MAX_SAFE_INTEGER,
  },
  options: { isWholeLine: true, className: 'faulty-line', marginClassName: 'faulty-margin' },
});

export default function Monaco(props: MonacoProps) {
  if (props.original === undefined) return <EditorPane {...props} />;
  // A diff that is handed another file would keep the old one's folds.
  return <DiffPane key={props.path} {...props} />;
}

function EditorPane(props: MonacoProps) {
  const { name, text, language, path, options, faultyLine, jump, onChange, takeOver } = props;
  const [editor, setEditor] = useState<monaco.editor.IStandaloneCodeEditor>();

  // The `value` prop would apply the agent's change as if the learner had typed it: Ctrl+Z would
  // undo it, and the file would keep its old line endings. `setValue` replaces the whole document.
  useEffect(() => {
    if (editor && !sameLines(editor.getValue(), text)) editor.setValue(text);
  }, [editor, text]);

  const onReady = useEffectEvent((editor: monaco.editor.IStandaloneCodeEditor) => {
    const cursor = takeOver();
    if (!cursor) return;
    editor.setPosition(cursor);
    editor.focus();
  });
  // This follows the effect above, because `setValue` would move the cursor.
  useEffect(() => editor && onReady(editor), [editor]);

  useEffect(() => {
    if (!editor || faultyLine === undefined) return;
    const marks = editor.createDecorationsCollection([faultMark(faultyLine)]);
    return () => marks.clear();
  }, [editor, faultyLine]);

  useEffect(() => {
    if (!editor || !jump) return;
    editor.setPosition({ lineNumber: jump.line, column: 1 });
    editor.revealLineInCenter(jump.line);
    editor.getContainerDomNode().scrollIntoView({ block: 'nearest' });
    editor.focus();
    jump.done();
  }, [editor, jump]);

  return (
    <Editor
      defaultValue={text}
      path={path}
      keepCurrentModel={path !== undefined}
      language={language ?? languageOf(name)}
      theme={useSiteTheme()}
      options={{ ...OPTIONS, ariaLabel: name, ...options }}
      loading={null}
      onMount={(editor) => {
        placeCompletions(editor);
        setEditor(editor);
      }}
      onChange={(typed = '', { isFlush }) => {
        if (!isFlush && !sameLines(typed, text)) onChange(typed);
      }}
    />
  );
}

function DiffPane({ name, text, original, language, options, takeOver }: MonacoProps) {
  const [editor, setEditor] = useState<monaco.editor.IStandaloneDiffEditor>();

  // DiffEditor disposes of its models while they are still attached, which makes Monaco throw.
  // This clean-up runs before DiffEditor's own, and detaches them first.
  useEffect(
    () => () => {
      const models = editor?.getModel();
      editor?.setModel(null);
      models?.original.dispose();
      models?.modified.dispose();
    },
    [editor],
  );

  return (
    <DiffEditor
      original={original}
      modified={text}
      language={language ?? languageOf(name)}
      theme={useSiteTheme()}
      options={{
        ...OPTIONS,
        originalAriaLabel: `${name} at the start`,
        modifiedAriaLabel: `${name} now`,
        readOnly: true,
        renderSideBySide: false,
        renderOverviewRuler: false,
        renderGutterMenu: false,
        ...options,
      }}
      loading={null}
      onMount={(editor) => {
        setEditor(editor);
        takeOver();
      }}
    />
  );
}
