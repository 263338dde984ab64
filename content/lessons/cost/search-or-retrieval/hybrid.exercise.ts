import {
  chunksOf,
  defineExercise,
  defineTool,
  labelled,
  met,
  move,
  retrieve,
  unmet,
  z,
} from '#course';

const LIMITS = 'shop/config/limits.py';

const retrieveTool = defineTool({
  name: 'Retrieve',
  description:
    'Returns the three chunks of last week’s index that best match a question. Here it ranks by keywords.',
  category: 'search',
  readOnly: true,
  input: z.strictObject({ question: z.string().min(1) }),
  access: () => ({ kind: 'tool', unasked: true }),
  run({ question }, { workspace: { files, root } }) {
    // The index is of the files as they were before the change that this exercise starts with.
    const indexed = new Map(files.snapshot());
    const old = files.read('/var/index/limits.py');
    indexed.set(`${root}/${LIMITS}`, { kind: 'file', bytes: old, mode: 0o644, mtime: 0 });
    const { chunks } = retrieve(chunksOf(indexed, root), question, {});
    return {
      output: chunks.map(labelled).join('\n\n') || 'Nothing matches.',
      summary: `${chunks.length} chunks`,
    };
  },
});

const limits = (attempts: number) =>
  `"""Numbers that operations may tune."""\n\nHOLD_MINUTES = 45\nATTEMPT_CEILING = ${attempts}\nLOCK_SECONDS = 900\nMAX_BASKET_ITEMS = 64\nPAGE_SIZE = 50\n`;

const lookUp = [move.call('Retrieve', { question: 'attempt ceiling for failed sign-in' })];

export default defineExercise({
  title: 'Retrieve, then check',
  workspace: 'shop',
  files: { '/var/index/limits.py': limits(5), [LIMITS]: limits(3) },
  tools: [retrieveTool, 'Grep', 'Read'],
  tabs: ['request', 'sequence'],
  prompt: 'After how many failed attempts to sign in is an account locked?',

  goals: [
    {
      label: 'Give today’s number',
      check({ reply, calls }) {
        if (reply === undefined) return undefined;
        const checked = calls.some(({ result }) => result?.output.includes('ATTEMPT_CEILING = 3'));
        if (checked && /\b(3|three)\b/i.test(reply))
          return met('You took the number from the file, and not from the index.');
        return unmet(
          /\b(5|five)\b/i.test(reply)
            ? 'You gave the index’s number, which is a week old. Carry on as the model, and look in the file.'
            : 'No result of yours supports that answer. Find the constant, and read its value from the file.',
        );
      },
    },
  ],
  hints: [
    'Retrieve with the question’s own words. It will lead you to the name of a constant.',
    'Grep for `ATTEMPT_CEILING =`, with `content` as the output mode.',
  ],
  solution: {
    explanation: 'Let retrieval find the name, and let search find its value.',
    moves: [
      ...lookUp,
      move.call('Grep', { pattern: 'ATTEMPT_CEILING =', output_mode: 'content' }),
      move.reply('After 3.'),
    ],
  },
  wrong: { 'trusts the index': [...lookUp, move.reply('After 5.')] },
});
