import type { monaco } from './monaco-setup.ts';

const COMPLETIONS = 'editor.widget.suggestWidget';
/** The values of Monaco's `ContentWidgetPositionPreference`. */
const BELOW_OR_ELSE_ABOVE = [2, 1];

/**
 * Puts the list of completions on whichever side of the cursor it fits. Monaco's own choice ignores
 * how far the page has scrolled, so it always goes above, where it can cover the line being typed.
 */
export function placeCompletions(editor: monaco.editor.ICodeEditor): void {
  const addContentWidget = editor.addContentWidget.bind(editor);
  editor.addContentWidget = (widget) => {
    if (widget.getId() === COMPLETIONS) {
      const getPosition = widget.getPosition.bind(widget);
      widget.getPosition = () => {
        const position = getPosition();
        return position && { ...position, preference: BELOW_OR_ELSE_ABOVE };
      };
    }
    addContentWidget(widget);
  };
}
