/** A time as git stores it. The offset is in minutes west of UTC, as in JavaScript. */
export interface GitTime {
  timestamp: number;
  timezoneOffset: number;
}

export const WEEKDAYS = 'Sunday Monday Tuesday Wednesday Thursday Friday Saturday'.split(' ');

export const MONTHS =
  'January February March April May June July August September October November December'.split(
    ' ',
  );

export const gitTimeAt = (milliseconds: number, timezoneOffset = 0): GitTime => ({
  timestamp: Math.floor(milliseconds / 1000),
  timezoneOffset,
});
