import { counted, defineOpenExercise, parseCallLine, TOOL_NAMES, tryCall } from '#course';

export default defineOpenExercise({
  title: 'Playground',
  workspace: 'learnpath',
  saved: true,
  modeSwitch: true,
  tools: TOOL_NAMES,
  tabs: ['files', 'decision', 'sequence', 'request', 'settings', 'terminal', 'tools'],
  drivers: ['scripted', 'you'],
  prompt: '',
  variants: {
    learnpath: { label: 'Learnpath' },
    slugs: { label: 'Slugs', workspace: 'slugs' },
    login: { label: 'Login', workspace: 'login' },
    shop: { label: 'Shop', workspace: 'shop' },
    own: { label: 'Your own project', workspace: 'project', realTime: true },
  },

  /** The learner's message is the script: one call on each line. */
  *script({ prompt }) {
    const calls = prompt
      .split('\n')
      .filter((line) => line.trim())
      .map(parseCallLine);
    let failed = 0;
    for (const { name, input } of calls) if (!(yield* tryCall(name, input)).ok) failed++;
    return `I made ${counted(calls.length, 'call')}, of which ${failed} failed.`;
  },
});
