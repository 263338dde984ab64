import { Column, Columns, counted, Choices, linesIn, Listing } from '#figure';
import { SETTINGS, tries } from './examples.ts';
import { MomentBlocks } from './MomentBlocks.tsx';

function outcomeOf(matches: number): string {
  if (matches === 0) return 'The model left out the spaces, so the error tells it to copy exactly.';
  if (matches > 1) return 'Either one could be meant, so the error asks for more of the text.';
  return 'There is no doubt about the place, so the edit is made.';
}

const frames = tries.map((moment) => {
  const oldText = moment.call?.input.old_text ?? '';
  const pieces = SETTINGS.split(oldText);
  const matches = pieces.length - 1;
  const lines = pieces.map((piece) => ({ text: JSON.stringify(piece) }));
  return {
    option: `\`${oldText}\``,
    says: `\`split\` returns ${counted(pieces.length, 'piece')}, which means ${matches} ${matches === 1 ? 'match' : 'matches'}. ${outcomeOf(matches)}`,
    view: (
      <Columns>
        <Column>
          <Listing
            title="The file, before the call"
            lines={linesIn(
              SETTINGS,
              (line) => line.includes(oldText) && (matches === 1 ? 'allow' : 'deny'),
            )}
          />
          <Listing title="text.split(old_text)" lines={lines} />
        </Column>
        <Column>
          <MomentBlocks moment={moment} />
        </Column>
      </Columns>
    ),
  };
});

export const Pieces = () => <Choices label="The model’s `old_text`" frames={frames} />;
