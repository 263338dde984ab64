import { defineWorkbench } from '#workbench';
import reference from '../../../harness/4-edit.ts?raw';
import tools from '../tools-and-dispatch/tools.workbench.ts';

export default defineWorkbench({
  title: 'Add an edit tool',
  after: tools,
  reference,
  checks: [],
  hints: [],
});
