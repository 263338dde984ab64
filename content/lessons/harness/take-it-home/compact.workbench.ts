import { callTool, defineWorkbench, ensure, type Check } from '#workbench';
import reference from '../../../harness/7-finished.ts?raw';
import readme from '../../../workspaces/slugs/README.md?raw';
import slug from '../../../workspaces/slugs/slug.sh?raw';
import tests from '../../../workspaces/slugs/test.sh?raw';
import errors from '../when-things-go-wrong/errors.workbench.ts';
import { marksTheConversation, readsFromTheCache } from './cache-checks.ts';
import { compactsALongConversation, leavesAShortConversation } from './compaction-checks.ts';

const FIX = { old_text: "tr ' ' '-'", new_text: "tr 'A-Z' 'a-z' | tr ' ' '-'" };

const fixesTheProject: Check = {
  label: 'Fixes the project of lesson 1.2',
  async test({ random, runAgent }) {
    const answer = `The tests pass now. ${random.sentence()}`;
    const { stdout } = await runAgent({
      task: 'Make the tests pass.',
      files: { 'README.md': readme, 'slug.sh': slug, 'test.sh': tests },
      *model() {
        const before = yield* callTool('bash', { command: 'bash test.sh' });
        ensure(
          before.text.includes('got The-Agent-Loop'),
          `One test fails, and the model needs to see which. The result of \`bash test.sh\` was “${before.text.trim()}”`,
        );
        const source = yield* callTool('read_file', { path: 'slug.sh' });
        ensure(
          source.text.includes(FIX.old_text),
          'The model read `slug.sh`, and the result does not have the line that is at fault.',
        );
        const edit = yield* callTool('edit_file', { path: 'slug.sh', ...FIX });
        ensure(!edit.isError, `The model’s edit of \`slug.sh\` failed with “${edit.text.trim()}”`);
        const after = yield* callTool('bash', { command: 'bash test.sh' });
        ensure(
          !after.isError && /ok\s+The Agent Loop/.test(after.text),
          `After the edit, the tests should pass. The result of \`bash test.sh\` was “${after.text.trim()}”`,
        );
        return answer;
      },
    });
    ensure(stdout.includes(answer), 'The tests pass, but your program did not print the answer.');
  },
};

export default defineWorkbench({
  title: 'Cache, compact and finish',
  after: errors,
  reference,
  checks: [
    marksTheConversation,
    readsFromTheCache,
    leavesAShortConversation,
    compactsALongConversation,
    fixesTheProject,
  ],
  hints: [
    'The cache needs one more field in the body that `askModel` builds. Compaction needs a function that measures the conversation, a function that replaces it, and one line in `run` that uses both.',
    'Add up all four numbers in the latest response’s `usage`. Do not keep a running total, because each request already contains the ones before it. Compare the sum with 50,000 at the end of the loop, after you have added the results to the history.',
    'Give `askModel` a second parameter, `"auto"` or `"none"`, and send it as `tool_choice: { type: toolChoice }`. To get the summary, call it with `"none"` and with `[...messages, { role: "user", content: "Summarise your work so far." }]`.',
    'The new history is a list of one `user` message, whose text is the task followed by `textOf` the summary’s response. Declare `messages` with `let`, and end the loop with `if (tokensUsed(response) > 50_000) messages = await compact(task, messages)`.',
  ],
});
