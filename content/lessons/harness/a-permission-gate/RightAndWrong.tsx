import { Column, Columns, Verdicts, type VerdictRow } from '#figure';

export type JudgedRow = VerdictRow & { isRight: boolean };

/** A row's colour is its verdict, as it is everywhere else, so its column says whether that was right. */
export function RightAndWrong({ rows }: { rows: JudgedRow[] }) {
  const column = (title: string, shown: JudgedRow[]) => (
    <Column title={title}>{shown.length > 0 ? <Verdicts rows={shown} /> : <p>None.</p>}</Column>
  );
  const right = rows.filter(({ isRight }) => isRight);
  const wrong = rows.filter(({ isRight }) => !isRight);
  return (
    <Columns>
      {column('The test gets these right', right)}
      {column('It gets these wrong', wrong)}
    </Columns>
  );
}
