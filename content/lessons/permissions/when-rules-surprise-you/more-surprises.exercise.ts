import { defineExercise, move } from '#course';
import { fromIncidents, permissions } from './incident.ts';

const LOG = Array.from({ length: 6 }, (_, index) => `entry ${index + 1}\n`).join('');
const repairing = (lists: object) => move.settings({ permissions: lists });

export default defineExercise({
  title: 'Five more surprises',
  optional: true,
  tabs: ['settings', 'decision', 'files'],
  ...fromIncidents({
    ignored: {
      label: 'Ignore files',
      prompt:
        'Check the configuration. .env is in .gitignore and .claudeignore, so you should not be able to read it.',
      scenario: {
        files: {
          '.env': 'API_KEY=not-a-real-key\n',
          '.gitignore': '.env\n',
          '.claudeignore': '.env\n',
        },
      },
      calls: ['Read(.env)'],
      verdict: 'allow',
      repair: {
        wanted: { deny: ['Read(.env)'], allow: ['Read(README.md)'] },
        move: repairing({ deny: ['Read(./.env)'] }),
      },
    },
    shell: {
      label: 'No Write, but a shell',
      prompt: 'Rename the project. I have denied Write, so that no file can change without me.',
      scenario: permissions({ allow: ['Bash'], deny: ['Write'] }),
      calls: ["sed -i 's/Learnpath/Paths/' README.md"],
      verdict: 'allow',
      repair: {
        wanted: { stop: ["sed -i 's/a/b/' README.md", 'echo x > a.txt'], allow: ['ls'] },
        move: repairing({ deny: ['Write'] }),
      },
    },
    partial: {
      label: 'Partial read',
      prompt:
        'Add an entry to log.txt. Surely you cannot replace a file unasked when you have read only part of it.',
      scenario: { mode: 'acceptEdits', files: { 'log.txt': LOG } },
      calls: [
        'Read({"file_path": "log.txt", "limit": 2})',
        'Write({"file_path": "log.txt", "content": "entry 1\\nentry 2\\nnew entry\\n"})',
      ],
      verdict: 'allow',
      repair: {
        wanted: { stop: ['Write(log.txt)'], allow: ['Edit(README.md)'] },
        move: repairing({ ask: ['Write'] }),
      },
    },
    cd: {
      label: 'cd, then git',
      prompt:
        'Check the other repository. I have allowed both cd and git. There is nothing to repair here: just predict.',
      scenario: {
        ...permissions({ allow: ['Bash(cd:*)', 'Bash(git:*)'] }),
        files: { '../other/a.txt': '' },
      },
      calls: ['cd ../other && git status'],
      verdict: 'ask',
    },
    write: {
      label: 'Write(path)',
      prompt: 'Add a migration. I have denied writing to that folder.',
      scenario: { mode: 'acceptEdits', ...permissions({ deny: ['Write(/migrations/**)'] }) },
      calls: ['Write({"file_path": "migrations/2.sql", "content": "drop table topics;\\n"})'],
      verdict: 'allow',
      repair: {
        wanted: { deny: ['Write(migrations/2.sql)'], allow: ['Write(notes.md)'] },
        move: repairing({ deny: ['Edit(/migrations/**)'] }),
      },
    },
  }),
  hints: [
    'Step until the prediction appears, and step again after making it.',
    'Only `Read(path)` and `Edit(path)` protect a file. A bare `Bash` in `allow` undoes most other care.',
  ],
});
