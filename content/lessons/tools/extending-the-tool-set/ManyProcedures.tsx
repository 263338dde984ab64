import { Bars, counted, sizeOf, Slider, tokens, type BarRow } from '#figure';
import { plain, withProcedures } from './examples.ts';

const added = ({ size }: typeof plain) => sizeOf(size) - sizeOf(plain.size);

const sizes = await Promise.all(
  [1, 5, 10, 20, 50].map(async (count) => {
    const { inNotes, asSkills } = await withProcedures(count);
    return { count, inNotes: added(inNotes), asSkills: added(asSkills) };
  }),
);

const bar = (label: string, value: number): BarRow => ({
  label,
  segments: [{ tone: 'setup', value }],
});

export function ManyProcedures() {
  const frames = sizes.map(({ count, inNotes, asSkills }) => ({
    option: String(count),
    says: `With ${counted(count, 'procedure')}, skills save ${tokens(inNotes - asSkills)} in every request.`,
    view: (
      <Bars
        max={sizes.at(-1)?.inNotes}
        rows={[bar('Written out in `CLAUDE.md`', inNotes), bar('Kept as skills', asSkills)]}
      />
    ),
  }));
  return <Slider label="Procedures that your team has" frames={frames} start={2} />;
}
