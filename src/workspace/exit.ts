export interface Output {
  stdout: string;
  stderr: string;
}

/** How a program or a command line ended. */
export interface Exit extends Output {
  exitCode: number;
}

/** The statuses of a command that never started. */
export const CANNOT_RUN = 126;
export const NOT_FOUND = 127;

export const concatenate = (outputs: Output[]): Output => ({
  stdout: outputs.map(({ stdout }) => stdout).join(''),
  stderr: outputs.map(({ stderr }) => stderr).join(''),
});

/** The exit of a command that printed nothing, except perhaps an error. */
export const exitWith = (exitCode: number, stderr = ''): Exit => ({ stdout: '', stderr, exitCode });
