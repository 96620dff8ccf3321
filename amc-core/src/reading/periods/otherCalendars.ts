import { FIRST_YEAR } from '../../codes/codes';
import type { Question } from '../questions';

/** The Ethiopian calendar, the nearest of the others, is seven or eight years behind. */
const FAR = 6;
const BUDDHIST = 543;

/** Such as 1445, 2080 or 2566. A year just ahead is a slip, and no calendar. */
export function isOfOtherCalendar(year: number, currentYear: number): boolean {
  return year < FIRST_YEAR || year >= currentYear + FAR;
}

/** The years that no run of the file's own years links to the chosen one. */
export function farYears(years: Iterable<number>, chosen: number): number[] {
  const sorted = [...new Set([...years, chosen])].sort((a, b) => a - b);
  const isGap = (at: number): boolean => (sorted[at] ?? 0) - (sorted[at - 1] ?? Infinity) >= FAR;
  const own = sorted.indexOf(chosen);
  return sorted.filter((_, at) =>
    sorted.some((__, gap) => isGap(gap) && gap > Math.min(at, own) && gap <= Math.max(at, own)),
  );
}

/** Our years that it overlaps as a Hijri, Persian, Ethiopian, Nepali or Buddhist year. */
function overlappedBy(year: number): number[] {
  const hijri = Math.floor(year * 0.970224 + 621.5774);
  if (year < 1420) return [year + 621, year + 622];
  if (year < FIRST_YEAR) return [hijri, hijri + 1];
  return year > 2500 ? [year - BUDDHIST] : [year - 57, year - 56];
}

/** Only the Buddhist calendar has our months, so another one's months cannot be given a year. */
export function calendarQuestion(
  year: number,
  isWholeYear: boolean,
  { year: chosen, currentYear }: { year?: number; currentYear: number },
): Question {
  const isOurs = !isOfOtherCalendar(year, currentYear);
  const hasOurMonths = isWholeYear || year > 2500;
  const years = hasOurMonths ? [...(isOurs ? [] : overlappedBy(year)), chosen ?? 0] : [];
  const possible = new Set(years.filter((one) => one >= FIRST_YEAR && one <= currentYear));
  const variant = hasOurMonths ? 'calendar' : 'calendar_months';
  const choices = [...[...possible].map(String), 'leave_out'];
  return { key: `file:${variant}:${year}`, variant, choices, params: { value: String(year) } };
}
