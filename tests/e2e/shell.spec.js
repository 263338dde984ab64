// What the shell does is tested in Node. These check that its programs also load and run in a browser.
import { expect } from '@playwright/test';
import { COREUTILS } from '../../src/workspace/utilities/coreutils/names.ts';
import { Sandbox, test } from './support/sandbox.js';

test('each kind of program runs in the terminal', async ({ page }) => {
  const sandbox = await Sandbox.open(page, '/playground/');
  const lines = [
    [`printf 'b\\nB\\na\\n' > list; sort list | paste -sd,`, 'B,a,b'],
    [`sed -i.bak '1i\\é' list; head -qn1 list list.bak`, 'é\nb'],
    [`diff list.bak list | grep -c '^[<>] \\+.$'`, '1'],
    [`find . -name 'list*' | sort | xargs -n1 basename`, 'list\nlist.bak'],
    [`echo '{"a": [1, 2]}' | jq '.a | add'`, '3'],
    [
      `git stash -uq; ls list; git stash pop >/dev/null; ls list`,
      "ls: cannot access 'list': No such file or directory\nlist",
    ],
    [`tail -f list 2>/dev/null`, "tail: the option '-f' is not modelled in this sandbox\n[exit 2]"],
  ];
  for (const [line, printed] of lines) expect(await sandbox.shell(line)).toBe(printed);
});

test('the site serves every real program', async ({ request }) => {
  for (const name of COREUTILS) {
    const response = await request.get(`/coreutils/${name}.wasm`);
    expect(WebAssembly.validate(await response.body()), name).toBe(true);
  }
});
