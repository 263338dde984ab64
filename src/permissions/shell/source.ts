import type { Node, ShellScript } from '../../shell-syntax/syntax-tree.ts';

/** One command line, in each of the forms that the checks of its syntax need. */
export interface Source {
  line: string;
  /** The line with its quoted text blanked out. */
  outline: string;
  script: ShellScript;
  /** The nodes of `script`, outermost first, apart from plain text. */
  nodes: Node[];
}
