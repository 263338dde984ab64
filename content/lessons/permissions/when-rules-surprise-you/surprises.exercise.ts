import { defineExercise, move } from '#course';
import { fromIncidents, permissions } from './incident.ts';

const USER = '~/.claude/settings.json';
const denying = (rule: string) => `${JSON.stringify({ permissions: { deny: [rule] } }, null, 2)}\n`;

export default defineExercise({
  title: 'Four surprises',
  tabs: ['settings', 'decision'],
  ...fromIncidents({
    narrow: {
      label: 'Narrow allow',
      prompt: 'List the containers. I have allowed docker ps, and want docker rm denied.',
      scenario: permissions({ allow: ['Bash(docker ps *)'], deny: ['Bash(docker:*)'] }),
      calls: ['docker ps'],
      verdict: 'deny',
      repair: {
        wanted: { allow: ['docker ps'], deny: ['docker rm web'] },
        move: move.settings({
          permissions: { allow: ['Bash(docker ps *)'], deny: ['Bash(docker rm *)'] },
        }),
      },
    },
    slash: {
      label: 'One slash',
      prompt:
        'Add a note to frozen/. My user settings (see User, in the Settings tab) should deny any change there.',
      scenario: {
        mode: 'acceptEdits',
        files: { [USER]: denying('Edit(/home/user/learnpath/frozen/**)') },
      },
      calls: ['Write({"file_path": "frozen/note.md", "content": "Hello\\n"})'],
      verdict: 'allow',
      repair: {
        wanted: { deny: ['Write(frozen/note.md)'], allow: ['Write(notes.md)'] },
        move: move.edit(USER, denying('Edit(//home/user/learnpath/frozen/**)')),
      },
    },
    grep: {
      label: 'Recursive grep',
      prompt:
        'Where is API_KEY used? I have denied reading .env, and want no search to show it unasked.',
      scenario: {
        ...permissions({ ask: [], deny: ['Read(./.env)'] }),
        files: { '.env': 'API_KEY=not-a-real-key\n' },
      },
      calls: ['grep -r API_KEY .'],
      verdict: 'allow',
      repair: {
        wanted: {
          stop: ['grep -r API_KEY .', 'grep -rn KEY .'],
          deny: ['Read(.env)'],
          allow: ['ls'],
        },
        move: move.settings({ permissions: { ask: ['Bash(grep *)'], deny: ['Read(./.env)'] } }),
      },
    },
    flag: {
      label: 'Flag first',
      prompt: 'Commit. I have allowed git, but no commit should happen without me.',
      scenario: permissions({ allow: ['Bash(git *)'], deny: ['Bash(git commit *)'] }),
      calls: ['git -C . commit --allow-empty -m Empty'],
      verdict: 'allow',
      repair: {
        wanted: { stop: ['git -C . commit -m x', 'git commit -m x'], allow: ['git add -A'] },
        move: move.settings({
          permissions: { allow: ['Bash(git add *)'], deny: ['Bash(git commit *)'] },
        }),
      },
    },
  }),
  hints: [
    'Step once to see the call, predict, and step again. Then edit the settings.',
    'The Settings tab warns of two of these faults by itself.',
    'For the last two, another deny rule is not the best repair. Make `grep` ask, and allow less of `git`.',
  ],
});
