export const DRIVER_NAMES = { scripted: 'Scripted', you: 'You', live: 'Live' };
