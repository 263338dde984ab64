// The values that the lesson shows. The build gets them by running the reference.
import { callTool, type ToolResult } from '#workbench';
import reference from '../../../harness/4-edit.ts?raw';
import { runHarness } from '../run-harness.ts';

export const PATH = 'config.ini';

const read = { name: 'read_file', input: { path: PATH } };
const edit = (old_text: string, new_text: string) => ({
  name: 'edit_file',
  input: { path: PATH, old_text, new_text },
});

type Call = { name: string; input: Record<string, string> };
type Move = Call | { userSaves: string };

export interface Moment {
  /** The call and its result are missing if the move was the user's. */
  call?: Call;
  result?: ToolResult;
  /** The file's text after the move. */
  onDisk: string;
}

async function play(text: string, moves: Move[]): Promise<Moment[]> {
  const moments: Moment[] = [];
  await runHarness(reference, {
    files: { [PATH]: text },
    *model(_, { machine }) {
      for (const move of moves) {
        if ('userSaves' in move) machine.write(PATH, move.userSaves);
        const call = 'name' in move ? move : undefined;
        const result = call && (yield* callTool(call.name, call.input));
        moments.push({ call, result, onDisk: machine.read(PATH) ?? '' });
      }
      return 'Done.';
    },
  });
  return moments;
}

export const SETTINGS = 'port = 80\ntimeout = 80\n';

/** Three tries at changing the port. The first, a read, is left out. */
export const tries = (
  await play(SETTINGS, [
    read,
    edit('port=80', 'port=443'),
    edit('80', '443'),
    edit('port = 80', 'port = 443'),
  ])
).slice(1);

const USERS_LINE = 'port = 8080';
/** What the model's edit would make of the user's line, if nothing stopped it. */
export const STALE_EDIT = USERS_LINE.split('port = 80').join('port = 443');

/** The model and the user both work on the file. */
export const story = await play(SETTINGS, [
  edit('port = 80', 'port = 443'),
  read,
  { userSaves: `${USERS_LINE}\ntimeout = 80\n` },
  edit('port = 80', 'port = 443'),
  read,
  edit(USERS_LINE, 'port = 443'),
  edit('timeout = 80', 'timeout = 30'),
]);
