import { defineWorkbench } from '#workbench';
import reference from '../../../harness/7-finished.ts?raw';
import errors from '../when-things-go-wrong/errors.workbench.ts';

export default defineWorkbench({
  title: 'Cache and compact',
  after: errors,
  reference,
  checks: [],
  hints: [],
});
