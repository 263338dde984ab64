import { notModelled } from '../errors.ts';
import { counted } from '../text.ts';
import { MONTHS, WEEKDAYS, type GitTime } from './git-time.ts';

const LAYOUTS = new Map([
  ['default', '%a %b %-d %T %Y %z'],
  ['short', '%F'],
  ['iso', '%F %T %z'],
  ['iso-strict', '%FT%T%:z'],
  ['rfc', '%a, %-d %b %Y %T %z'],
  ['unix', '%s'],
  ['raw', '%s %z'],
]);

const two = (number: number) => String(number).padStart(2, '0');

function strftime(layout: string, { timestamp, timezoneOffset }: GitTime): string {
  const local = new Date((timestamp - timezoneOffset * 60) * 1000);
  const [day = '', time = ''] = local.toISOString().slice(0, 19).split('T');
  const [weekday, month] = [WEEKDAYS[local.getUTCDay()], MONTHS[local.getUTCMonth()]];
  const offset = Math.abs(timezoneOffset);
  const zone = [(timezoneOffset > 0 ? '-' : '+') + two(Math.floor(offset / 60)), two(offset % 60)];
  const [Y, m, d] = day.split('-');
  const [H, M, S] = time.split(':');
  const fields: Record<string, string | number | undefined> = {
    ...{ Y, m, d, H, M, S, F: day, T: time, y: Y?.slice(2), '-d': Number(d) },
    ...{ A: weekday, a: weekday?.slice(0, 3), B: month, b: month?.slice(0, 3) },
    ...{ s: timestamp, z: zone.join(''), ':z': zone.join(':'), '%': '%' },
  };
  return layout.replace(/%([-:]?.)/g, (field, name: string) => {
    if (fields[name] === undefined) throw notModelled(`the date field '${field}'`);
    return String(fields[name]);
  });
}

function age(seconds: number): string {
  if (seconds < 90) return counted(seconds, 'second');
  const minutes = Math.round(seconds / 60);
  if (minutes < 90) return counted(minutes, 'minute');
  const hours = Math.round(minutes / 60);
  if (hours < 36) return counted(hours, 'hour');
  const days = Math.round(hours / 24);
  if (days < 14) return counted(days, 'day');
  if (days < 70) return counted(Math.round(days / 7), 'week');
  if (days < 365) return counted(Math.round(days / 30), 'month');
  if (days >= 5 * 365) return counted(Math.round(days / 365), 'year');
  const months = Math.round((days * 12) / 365);
  const years = counted(Math.floor(months / 12), 'year');
  return months % 12 ? `${years}, ${counted(months % 12, 'month')}` : years;
}

/** `style` is a value of `--date`; `now` is in milliseconds. */
export function formatDate(moment: GitTime, style: string, now: number): string {
  if (style === 'relative') {
    const seconds = Math.floor(now / 1000) - moment.timestamp;
    return seconds < 0 ? 'in the future' : `${age(seconds)} ago`;
  }
  const layout = /^format:(.*)/s.exec(style)?.[1] ?? LAYOUTS.get(style.replace(/8601|2822/, ''));
  if (layout === undefined) throw notModelled(`the date format '${style}'`);
  return strftime(layout, moment);
}
