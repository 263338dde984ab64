// What the browser says about the learner's connection. Only Chromium says anything.
interface NetworkInformation {
  saveData?: boolean;
  effectiveType?: 'slow-2g' | '2g' | '3g' | '4g';
}

const connection = () => (navigator as { connection?: NetworkInformation }).connection;

export const wantsToSaveData = () => connection()?.saveData === true;

export const isSlowConnection = () => (connection()?.effectiveType ?? '4g') !== '4g';
