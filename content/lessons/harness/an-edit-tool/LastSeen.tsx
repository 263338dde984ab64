import { Column, Columns, linesIn, Listing, Stepper } from '#figure';
import { STALE_EDIT, story } from './examples.ts';
import { MomentBlocks } from './MomentBlocks.tsx';

const SENTENCES = [
  'The model guesses what the file says. There is no note of this file, so the edit is refused.',
  'The model reads the file, and the harness notes the text that it was sent.',
  'You change the port in your editor. The model knows nothing of it, and the note is now out of date.',
  `The \`old_text\` still has one match, and this edit would make \`${STALE_EDIT}\`. But the file differs from the note, so it is refused.`,
  'The model reads the file again, which brings the note up to date.',
  'The file agrees with the note, so the edit is made. The harness notes the edited text.',
  'Because of that, the model can make a second edit without another read.',
];

const frames = story.map((moment, index) => {
  // After any call that works, the model knows the file as it then is.
  const seen = story
    .slice(0, index + 1)
    .findLast(({ result }) => result?.isError === false)?.onDisk;
  const differs =
    (other = moment.onDisk) =>
    (line: string) =>
      !other.split('\n').includes(line) && 'deny';
  return {
    says: SENTENCES[index] ?? '',
    view: (
      <Columns>
        <Column>
          <MomentBlocks moment={moment} />
        </Column>
        <Column>
          <Listing title="The file" lines={linesIn(moment.onDisk, differs(seen))} />
          <Listing
            title="The note of what the model last saw"
            lines={
              seen ? linesIn(seen, differs(moment.onDisk)) : [{ text: '(no note)', margin: '' }]
            }
          />
        </Column>
      </Columns>
    ),
  };
});

export const LastSeen = () => <Stepper frames={frames} />;
