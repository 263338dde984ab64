// Completion, hover and type errors. The compiler is several megabytes, so only a workbench's page
// loads this.
import 'monaco-editor/languages/definitions/typescript/register.js';
import {
  javascriptDefaults,
  ModuleKind,
  ScriptTarget,
  typescriptDefaults,
} from 'monaco-editor/languages/features/typescript/register.js';
// Monaco would import this on first need, which is too late for the features that come with it.
import 'monaco-editor/languages/features/typescript/tsMode.js';
import TypeScriptWorker from 'monaco-editor/languages/features/typescript/ts.worker.js?worker';
import declarations from '../../../workspace/node/declarations.txt?raw';
import { addedWorkers } from '../../editor/additions.ts';

/** TypeScript's `ModuleDetectionKind.Force`, which Monaco does not export. */
const EVERY_FILE_IS_A_MODULE = 3;

addedWorkers.set('typescript', () => new TypeScriptWorker());

typescriptDefaults.setCompilerOptions({
  strict: true,
  lib: ['lib.es2024.d.ts'],
  target: ScriptTarget.ESNext,
  module: ModuleKind.ESNext,
  moduleDetection: EVERY_FILE_IS_A_MODULE,
  // Node runs TypeScript by blanking out the types, so it cannot run an enum, for example.
  erasableSyntaxOnly: true,
  verbatimModuleSyntax: true,
  // The two sides of a diff have no file names.
  allowNonTsExtensions: true,
});
typescriptDefaults.addExtraLib(declarations, 'file:///node.d.ts');

// A sandbox on the same page needs only colours for its JavaScript.
javascriptDefaults.setModeConfiguration({});
