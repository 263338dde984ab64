import { useEffect, useEffectEvent, useRef } from 'react';
import type { EditorProps } from './CodeEditor.tsx';
import { languageOf, monaco } from './monaco-setup.ts';

const OPTIONS = {
  automaticLayout: true,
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
  // Tab leaves the editor, so that it is no trap for the keyboard.
  tabFocusMode: true,
} as const;

export default function Monaco({ name, text, original, onChange }: EditorProps) {
  const box = useRef<HTMLDivElement>(null);
  const model = useRef<monaco.editor.ITextModel>(null);
  const latestText = useEffectEvent(() => text);
  const typed = useEffectEvent((value: string) => value !== text && onChange(value));

  useEffect(() => {
    if (!box.current) return undefined;
    const create = (value: string) => monaco.editor.createModel(value, languageOf(name));
    const modified = (model.current = create(latestText()));
    modified.onDidChangeContent(({ isFlush }) => isFlush || typed(modified.getValue()));

    if (original === undefined) {
      const editor = monaco.editor.create(box.current, {
        ...OPTIONS,
        model: modified,
        ariaLabel: name,
      });
      return () => [editor, modified].forEach((it) => it.dispose());
    }
    const labels = { originalAriaLabel: `${name} at the start`, modifiedAriaLabel: `${name} now` };
    const editor = monaco.editor.createDiffEditor(box.current, {
      ...OPTIONS,
      ...labels,
      readOnly: true,
      renderSideBySide: false,
      renderOverviewRuler: false,
      renderGutterMenu: false,
    });
    const before = create(original);
    editor.setModel({ original: before, modified });
    return () => [editor, before, modified].forEach((it) => it.dispose());
  }, [name, original]);

  useEffect(() => {
    if (model.current?.getValue() !== text) model.current?.setValue(text);
  }, [text]);

  return <div ref={box} />;
}
