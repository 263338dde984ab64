// The checks that an edit changes exactly the text that it names, or else nothing.
import { ensure, type Check } from '#workbench';
import { editThatFails, editThatWorks, quoted, read } from './edit-steps.ts';

export const replacesOnePiece: Check = {
  label: 'Replaces one piece of text, and leaves the rest alone',
  async test({ random, runAgent }) {
    const [path, first, last] = [random.fileName(), random.sentence(), random.sentence()];
    const fileWith = (middle: string) => `  ${first}\n${middle}\n${last} \n\n`;
    const [word, twoLines] = [random.name(), `${random.sentence()}\n\t${random.sentence()}`];
    const edits = [
      { path, old_text: word, new_text: twoLines },
      { path, old_text: twoLines, new_text: '' },
    ];
    await runAgent({
      files: { [path]: fileWith(`[${word}]`) },
      *model(_, scene) {
        for (const edit of edits) {
          yield* read(path);
          yield* editThatWorks(scene, edit, {
            situation: `The model read \`${path}\`, and asked to replace ${quoted(edit.old_text)} with ${quoted(edit.new_text)}`,
            expected: fileWith(`[${edit.new_text}]`),
          });
        }
        return random.sentence();
      },
    });
  },
};

export const needsOneMatch: Check = {
  label: 'Refuses unless there is exactly one match, and says why',
  async test({ random, runAgent }) {
    const [path, tinyFile] = [random.fileName(), random.fileName()];
    const [absent, repeated, new_text] = [random.name(), random.name(), random.name()];
    await runAgent({
      files: {
        [path]: `${repeated}\n${random.sentence()}\n${repeated}\n`,
        // Splitting at an empty string cuts this text into two pieces, just as one match would.
        [tinyFile]: `${random.integer(1, 9)}\n`,
      },
      *model(_, scene) {
        yield* read(path);
        const forNone = yield* editThatFails(
          scene,
          { path, old_text: absent, new_text },
          `The model asked to replace \`${absent}\`, which is not in \`${path}\``,
        );
        const forTwo = yield* editThatFails(
          scene,
          { path, old_text: repeated, new_text },
          `The model asked to replace \`${repeated}\`, which is in \`${path}\` twice`,
        );
        ensure(
          forNone.replaceAll(absent, '') !== forTwo.replaceAll(repeated, ''),
          'One `old_text` had no match and the next had two, but your errors say the same of both. The model cannot tell whether to correct its text or to add more.',
        );

        yield* read(tinyFile);
        yield* editThatFails(
          scene,
          { path: tinyFile, old_text: '', new_text },
          `The model sent an empty \`old_text\` for \`${tinyFile}\``,
        );
        return random.sentence();
      },
    });
  },
};

export const takesTextLiterally: Check = {
  label: 'Takes both texts literally, whatever characters they hold',
  async test({ random, runAgent }) {
    const [path, name, last] = [random.fileName('sh'), random.name(), random.sentence()];
    const dollars = { path, old_text: name, new_text: `${name} $$ $& $'` };
    const pattern = { path, old_text: '(a.*b) + [c]?', new_text: random.name() };
    const fileWith = (first: string, second: string) => `echo ${first}\n# ${second}\n# ${last}\n`;
    await runAgent({
      files: { [path]: fileWith(dollars.old_text, pattern.old_text) },
      *model(_, scene) {
        yield* read(path);
        yield* editThatWorks(scene, dollars, {
          situation: `The model’s \`new_text\` was \`${dollars.new_text}\``,
          expected: fileWith(dollars.new_text, pattern.old_text),
        });
        yield* read(path);
        yield* editThatWorks(scene, pattern, {
          situation: `The model’s \`old_text\` was \`${pattern.old_text}\`, which is in the file once`,
          expected: fileWith(dollars.new_text, pattern.new_text),
        });
        return random.sentence();
      },
    });
  },
};

export const keepsLineEndings: Check = {
  label: 'Edits a file with Windows line endings, and keeps them',
  async test({ random, runAgent }) {
    const [path, first, last] = [random.fileName(), random.name(), random.name()];
    const toCrlf = (text: string) => text.replace(/\r?\n/g, '\r\n');
    const fileWith = (middle: string) => toCrlf(`${first}\n${middle}\n${last}\n`);
    const lines = (count: number) => Array.from({ length: count }, () => random.name()).join('\n');
    const [before, between, after] = [lines(3), lines(1), lines(3)];
    const edits = [
      { path, old_text: before, new_text: between },
      { path, old_text: between, new_text: after },
      { path, old_text: toCrlf(after), new_text: toCrlf(before) },
    ];
    await runAgent({
      files: { [path]: fileWith(before) },
      *model(_, scene) {
        for (const edit of edits) {
          yield* read(path);
          yield* editThatWorks(scene, edit, {
            situation: `The lines of \`${path}\` end with \`\\r\\n\`, and the model asked to replace ${quoted(edit.old_text)} with ${quoted(edit.new_text)}`,
            expected: fileWith(edit.new_text),
          });
        }
        return random.sentence();
      },
    });
  },
};
