import { notModelled } from '../errors.ts';
import { gitTimeAt, MONTHS, WEEKDAYS, type GitTime } from './git-time.ts';

const SECONDS = { second: 1, minute: 60, hour: 3600, day: 86_400, week: 604_800 };
const NUMBER_WORDS = 'zero one two three four five six seven eight nine ten'.split(' ');

const CLOCK = /[ t]?(\d\d?):(\d\d)(?::(\d\d)(?:\.\d+)?)?(?: ?(z|utc|gmt|[+-]\d\d(?::?\d\d)?)\b)?/;
const UNIT = '(second|minute|hour|day|week|month|year)s?';

/** Finds a month or weekday by its first three letters or more. */
const indexOfName = (names: string[], word = '') =>
  word.length < 3 ? -1 : names.findIndex((name) => name.toLowerCase().startsWith(word));

function offsetOf(zone = ''): number {
  const [, sign, hours = 0, minutes = 0] = /([+-])(\d\d):?(\d\d)?/.exec(zone) ?? [];
  const total = Number(hours) * 60 + Number(minutes);
  return sign === '+' ? 0 - total : total;
}

/** Parses a calendar date, such as `2026-12-01`, `12/1/2026`, `dec 1` or `tue 1 december 2026`. */
function calendarDay(text: string, now: Date): Date | undefined {
  const { year, month, day } =
    [
      /^(?<year>\d{4})[-/ ](?<month>\d\d?)[-/ ](?<day>\d\d?)$/,
      /^(?<month>\d\d?)\/(?<day>\d\d?)\/(?<year>\d{4})$/,
      /^(?:[a-z]+day |[a-z]{3} )?(?<month>[a-z]+) (?<day>\d\d?)(?:st|nd|rd|th)?(?: (?<year>\d{4}))?$/,
      /^(?:[a-z]+day |[a-z]{3} )?(?<day>\d\d?) (?<month>[a-z]+)(?: (?<year>\d{4}))?$/,
    ]
      .map((form) => form.exec(text)?.groups)
      .find(Boolean) ?? {};
  const monthIndex = Number(month) ? Number(month) - 1 : indexOfName(MONTHS, month);
  const latestYear = now.getUTCFullYear() - Number(monthIndex > now.getUTCMonth());
  const date = new Date(now);
  date.setUTCFullYear(Number(year ?? latestYear), monthIndex, Number(day));
  return date.getUTCMonth() === monthIndex ? date : undefined;
}

/** Parses a relative date, such as `yesterday`, `last friday` or `1 month 3 days ago`. */
function relativeDay(text: string, now: Date): Date | undefined {
  const date = new Date(now);
  const goBack = (seconds: number) => date.setTime(date.getTime() - seconds * 1000);

  const weekday = indexOfName(WEEKDAYS, text.replace(/^last /, ''));
  if (weekday >= 0)
    return new Date(goBack(((now.getUTCDay() - weekday + 7) % 7 || 7) * SECONDS.day));

  const spans = new RegExp(`(\\d+|last|an?|${NUMBER_WORDS.join('|')}) ?${UNIT}`, 'g');
  const phrase = text.replace('yesterday', '1 day');
  if (!/^(ago|now|today)?$/.test(phrase.replace(spans, '').trim())) return undefined;
  for (const [, amount = '', unit] of phrase.matchAll(spans)) {
    const inWords = NUMBER_WORDS.includes(amount) ? NUMBER_WORDS.indexOf(amount) : 1;
    const count = /\d/.test(amount) ? Number(amount) : inWords;
    if (unit === 'year') date.setUTCFullYear(date.getUTCFullYear() - count);
    else if (unit === 'month') date.setUTCMonth(date.getUTCMonth() - count);
    else goBack(count * SECONDS[unit as keyof typeof SECONDS]);
  }
  return date;
}

/**
 * Parses a date as git would. A day with no time gets the time of `now`. Real git accepts any text
 * and guesses, but here an unknown date is an error.
 */
export function parseDate(input: string, now: number): GitTime {
  const text = input.trim().toLowerCase();
  const [, marked, bare, epochZone] = /^(?:@(\d+)|(\d{9,}))(?: ([+-]\d{4}))?$/.exec(text) ?? [];
  const seconds = marked ?? bare;
  if (seconds) return { timestamp: Number(seconds), timezoneOffset: offsetOf(epochZone) };

  const timed = text.replace('midnight', '00:00').replace('noon', '12:00');
  const [clock = '', hour, minute, second = 0, zone] = CLOCK.exec(timed) ?? [];
  const day = timed
    .replace(clock, ' ')
    .replace(/[.,_\s]+|(?<=[a-z])-|-(?=[a-z])/g, ' ')
    .trim();
  const date = calendarDay(day, new Date(now)) ?? relativeDay(day, new Date(now));
  const isValidTime = !clock || (Number(hour) < 24 && Number(minute) < 60 && Number(second) < 61);
  if (!text || !date || Number.isNaN(date.getTime()) || !isValidTime) {
    throw notModelled(
      `the date '${input}'`,
      "Try '2026-12-01', '2026-12-01T09:30:00Z', 'yesterday' or '2 weeks ago'.",
    );
  }
  if (clock) date.setUTCHours(Number(hour), Number(minute), Number(second));
  return gitTimeAt(date.getTime() + offsetOf(zone) * 60_000, offsetOf(zone));
}
