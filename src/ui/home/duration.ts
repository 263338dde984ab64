/** How long some lessons take together, such as "28 min" or "1 h 42 min". */
export function durationOf(lessons: { minutes: number }[]): string {
  const total = lessons.reduce((sum, { minutes }) => sum + minutes, 0);
  const [hours, minutes] = [Math.floor(total / 60), total % 60];
  return [hours && `${hours} h`, minutes && `${minutes} min`].filter(Boolean).join(' ');
}
