import { defineWorkbench } from '#workbench';
import reference from '../../../harness/5-gate.ts?raw';
import edit from '../an-edit-tool/edit.workbench.ts';
import { asksAboutEachCall, asksFirst, readsUnasked, takesNoForAnAnswer } from './asking-checks.ts';
import { hidesTheKey, seesPastLs } from './command-checks.ts';
import { allowsOddPaths, deniesOutsidePaths, followsLinks } from './path-checks.ts';

export default defineWorkbench({
  title: 'Allow, ask or deny',
  after: edit,
  reference,
  checks: [
    asksFirst,
    readsUnasked,
    takesNoForAnAnswer,
    asksAboutEachCall,
    seesPastLs,
    deniesOutsidePaths,
    followsLinks,
    allowsOddPaths,
    hidesTheKey,
  ],
  hints: [
    'Start without paths. Write `async function decide(tool, input)`, which returns `"allow"` for `readTool`, and `"ask"` for the others. In `dispatch`, await it after the input has been checked. If it says to ask, await `userApproves()`, and throw an error if that gives `false`. Your `catch` already turns an error into a result.',
    'For `bashTool`, return `"allow"` if `SAFE_COMMANDS.includes(input.command)`, and otherwise `"ask"`. Every other tool has a `path`, so test that next, and return `"deny"` unless `await isInProject(input.path)`. In `dispatch`, throw on `"deny"` before you get as far as asking.',
    'In `isInProject`, the project is `await realpath(process.cwd())`, and the target is `await followLinks(resolve(path))`. The path is inside if `(target + sep).startsWith(project + sep)`. Import `sep`, `basename` and `join` from `node:path`, and `lstat` and `realpath` from `node:fs/promises`.',
    'For the last check, find your call of `exec`. Just above it, add `const env = { ...process.env, ANTHROPIC_API_KEY: undefined }`, and make its options `{ shell: "bash", env }`.',
  ],
});
