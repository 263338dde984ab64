import { defineWorkbench } from '#workbench';
import reference from '../../../harness/6-errors.ts?raw';
import gate from '../a-permission-gate/gate.workbench.ts';

export default defineWorkbench({
  title: 'Survive a bad day',
  after: gate,
  reference,
  checks: [],
  hints: [],
});
