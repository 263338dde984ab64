/** Writes a file of cases with one step to a line, so that a diff shows which calls have changed. */
export function serialise({ recordedWith, workspace, cases }) {
  const json = JSON.stringify;
  const caseText = ({ steps, changed, ...rest }) => {
    const lines = steps.map((step) => `    ${json(step)}`).join(',\n');
    return `  ${json(rest).slice(0, -1)},\n   "steps":[\n${lines}\n   ]${changed ? `,\n   "changed":${json(changed)}` : ''}}`;
  };
  const version = recordedWith ? `"recordedWith":${json(recordedWith)},\n ` : '';
  return `{${version}"workspace":${json(workspace)},\n "cases":[\n${cases.map(caseText).join(',\n')}\n]}\n`;
}
