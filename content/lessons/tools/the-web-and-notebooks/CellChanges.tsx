import { CallBlock, Choices, Column, Columns, linesIn, Listing } from '#figure';
import { changeNotebook, notebookRead } from './examples.ts';

const CHANGES = [
  {
    option: '`replace`',
    ...(await changeNotebook({
      edit_mode: 'replace',
      cell_id: 'c2',
      new_source: 'total = sum(sales)\nprint("Sum:", total)',
    })),
    says: '`new_source` replaces the whole cell, so it repeats the line that did not change. The old output is cleared, and nothing is run.',
  },
  {
    option: '`insert`',
    ...(await changeNotebook({
      edit_mode: 'insert',
      cell_id: 'c1',
      cell_type: 'markdown',
      new_source: 'Now add them up.',
    })),
    says: 'The new cell goes after the one named in `cell_id`. With no `cell_id`, it goes at the top.',
  },
  {
    option: '`delete`',
    ...(await changeNotebook({ edit_mode: 'delete', cell_id: 'c2', new_source: '' })),
    says: 'The cell goes, and its output with it. `new_source` is not used, so it is left empty.',
  },
];

export function CellChanges() {
  const isNew = (line: string) => !notebookRead.result.output.includes(line);
  const frames = CHANGES.map(({ option, call, after, says }) => ({
    option,
    says,
    view: (
      <Columns>
        <Column>
          <CallBlock call={call} />
        </Column>
        <Listing
          title="The notebook afterwards"
          lines={linesIn(after.result.output, (line) => isNew(line) && 'allow').map((line) => ({
            ...line,
            margin: '',
          }))}
        />
      </Columns>
    ),
  }));
  return <Choices label="`edit_mode`" frames={frames} />;
}
