/** Where session storage is blocked or damaged, live mode's settings simply last for one page. */
export function ignoringStorageErrors(work: () => void): void {
  try {
    work();
  } catch {
    // There is nothing to tell the learner: the form is there to be filled in again.
  }
}
