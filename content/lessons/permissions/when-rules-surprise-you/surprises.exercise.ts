import { defineExercise, move } from '#course';
import { fromIncidents, permissions, repairing, type Incident } from './incident.ts';

const USER = '~/.claude/settings.json';
const denying = (rule: string) => `${JSON.stringify({ permissions: { deny: [rule] } }, null, 2)}\n`;

const INCIDENTS: Record<string, Incident> = {
  narrow: {
    label: 'Narrow allow',
    prompt: 'List the containers. I have allowed docker ps, and want docker rm denied.',
    scenario: permissions({ allow: ['Bash(docker ps *)'], deny: ['Bash(docker:*)'] }),
    calls: ['docker ps'],
    verdict: 'deny',
    repair: {
      wanted: {
        allow: ['docker ps'],
        deny: ['docker rm web', 'docker rm -f db'],
        stop: ['docker --debug rm web'],
      },
      praise: '`docker ps` now runs, and `docker rm` is still denied.',
      move: repairing({ allow: ['Bash(docker ps *)'], deny: ['Bash(docker rm *)'] }),
    },
  },
  slash: {
    label: 'One slash',
    prompt:
      'Add a note to frozen/. My user settings (see User, in the Settings tab) should deny any change there, even in acceptEdits.',
    scenario: {
      mode: 'acceptEdits',
      files: { [USER]: denying('Edit(/home/user/learnpath/frozen/**)') },
    },
    calls: ['Write({"file_path": "frozen/note.md", "content": "Hello\\n"})'],
    verdict: 'allow',
    repair: {
      wanted: {
        deny: ['Write(frozen/note.md)', 'Edit(frozen/old/a.py)'],
        allow: ['Write(notes.md)'],
      },
      praise:
        'The old path had one leading slash, so it did not start from the root of the disk. Changes in `frozen/` are now denied, and a file outside it can still be written.',
      move: move.edit(USER, denying('Edit(//home/user/learnpath/frozen/**)')),
    },
  },
  grep: {
    label: 'Recursive grep',
    prompt:
      'Where is API_KEY used? I have denied reading .env, and want no grep command to show it unasked. Commands such as ls should still run.',
    scenario: {
      ...permissions({ ask: [], deny: ['Read(./.env)'] }),
      files: { '.env': 'API_KEY=not-a-real-key\n' },
    },
    calls: ['grep -r API_KEY .'],
    verdict: 'allow',
    repair: {
      wanted: {
        stop: ['grep -r API_KEY .', 'grep -rn KEY .', 'grep KEY .e*'],
        deny: ['Read(.env)'],
        allow: ['ls'],
      },
      praise:
        'Three spellings of `grep` no longer run unasked. Other readers, such as `rg`, were not checked.',
      move: repairing({ ask: ['Bash(grep *)'], deny: ['Read(./.env)'] }),
    },
  },
  flag: {
    label: 'Flag first',
    prompt:
      'Commit. I have allowed git so that git add can run, but no commit should happen without me.',
    scenario: permissions({ allow: ['Bash(git *)'], deny: ['Bash(git commit *)'] }),
    calls: ['git -C . commit --allow-empty -m Empty'],
    verdict: 'allow',
    repair: {
      wanted: {
        stop: ['git -C . commit -m x', 'git commit -m x', 'git --no-pager commit -m x'],
        allow: ['git add -A'],
      },
      praise: '`git add` runs, and none of three spellings of a commit runs unasked.',
      move: repairing({ allow: ['Bash(git add *)'], deny: ['Bash(git commit *)'] }),
    },
  },
};

export default defineExercise({
  title: 'Four surprises',
  tabs: ['settings', 'decision'],
  ...fromIncidents(INCIDENTS, {
    right: {
      'protects the folder in the project’s settings': {
        slash: repairing({ deny: ['Edit(/frozen/**)'] }),
      },
      'starts the path from home': {
        slash: move.edit(USER, denying('Edit(~/learnpath/frozen/**)')),
      },
      'denies grep outright': { grep: repairing({ deny: ['Read(.env)', 'Bash(grep *)'] }) },
      'asks about a commit wherever the word comes': {
        flag: repairing({ allow: ['Bash(git *)'], ask: ['Bash(git *commit*)'] }),
      },
    },
    wrong: {
      'drops the denial': { narrow: repairing({ allow: ['Bash(docker ps *)'] }) },
      'allows the rest of docker': {
        narrow: repairing({ allow: ['Bash(docker *)'], deny: ['Bash(docker rm *)'] }),
      },
      'protects only the one file': { slash: repairing({ deny: ['Edit(/frozen/note.md)'] }) },
      'asks about one option of grep': {
        grep: repairing({ ask: ['Bash(grep -r *)'], deny: ['Read(.env)'] }),
      },
      'denies one more spelling': {
        flag: repairing({ allow: ['Bash(git *)'], deny: ['Bash(git commit *)', 'Bash(git -C *)'] }),
      },
    },
  }),
  hints: [
    'Step once to see the call, predict, and step again. Then edit the settings.',
    'The Settings tab warns of two of these faults by itself.',
    'For the last two, another deny rule is not the best repair. Make `grep` ask, and allow less of `git`.',
  ],
});
