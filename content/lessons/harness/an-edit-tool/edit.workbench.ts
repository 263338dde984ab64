import { defineWorkbench, type Check } from '#workbench';
import reference from '../../../harness/4-edit.ts?raw';
import { ensureDeclared } from '../ensure-declared.ts';
import tools from '../tools-and-dispatch/tools.workbench.ts';
import {
  keepsLineEndings,
  needsOneMatch,
  replacesOnePiece,
  takesTextLiterally,
} from './matching-checks.ts';
import { allowsASecondEdit, needsARead, noticesAChange } from './reading-checks.ts';

const declaresTheTool: Check = {
  label: 'Tells the model about the new tool',
  async test({ random, runAgent }) {
    await runAgent({
      model({ request }) {
        ensureDeclared(request, 'edit_file', ['path', 'old_text', 'new_text']);
        return random.sentence();
      },
    });
  },
};

export default defineWorkbench({
  title: 'Add an edit tool',
  after: tools,
  reference,
  checks: [
    declaresTheTool,
    replacesOnePiece,
    needsOneMatch,
    takesTextLiterally,
    keepsLineEndings,
    needsARead,
    allowsASecondEdit,
    noticesAChange,
  ],
  hints: [
    'Copy `writeTool` as `editTool`, give it the three parameters, and add it to `TOOLS`. Its `run` reads the file, works out the new text, and writes that back. Get the first five checks to pass before you think about what the model has read.',
    'Put the matching in a function of its own, `replaceOnce(text, oldText, newText)`. Throw if `oldText` is empty. Then take `const pieces = text.split(oldText)`. One piece means no match, and more than two means several, so throw a different error for each. Otherwise, return `pieces.join(newText)`.',
    'For line endings, add a helper inside `replaceOnce`. If `text.includes("\\r\\n")`, it returns `part.replace(/\\r?\\n/g, "\\r\\n")`, and otherwise it returns `part` as it is. Pass both `oldText` and `newText` through it.',
    'In `editTool`, start with `const file = resolve(path)`, and read the file. Throw if `!lastSeen.has(file)`, and throw if `lastSeen.get(file) !== text`. After you write the edited text, call `lastSeen.set(file, edited)`. `readTool` and `writeTool` have to call `lastSeen.set` too, with a path that has also been through `resolve`.',
  ],
});
