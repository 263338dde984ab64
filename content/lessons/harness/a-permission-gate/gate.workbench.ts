import { defineWorkbench } from '#workbench';
import reference from '../../../harness/5-gate.ts?raw';
import edit from '../an-edit-tool/edit.workbench.ts';

export default defineWorkbench({
  title: 'Allow, ask or deny',
  after: edit,
  reference,
  checks: [],
  hints: [],
});
