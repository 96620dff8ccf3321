import { listMonths, monthText, WHOLE_YEAR, type Months } from '../rows/months';

const PERIOD_LENGTH = { monthly: 1, quarterly: 3, yearly: 12 };
export type Rhythm = keyof typeof PERIOD_LENGTH;

/** When a source is expected to report. It changes no figure. */
export interface Schedule {
  rhythm: Rhythm;
  /** Of the month after a period's end. A shorter month ends it early. */
  dueDay: number;
  /** Such as `2023-01`. Null for no bound. */
  activeFrom: string | null;
  activeUntil: string | null;
}

/** The last day, such as `2023-04-15`, on which a month's period is on time. */
export function dueDateOf({ rhythm, dueDay }: Schedule, year: number, month: number): string {
  const end = Math.ceil(month / PERIOD_LENGTH[rhythm]) * PERIOD_LENGTH[rhythm];
  const days = new Date(Date.UTC(year, end + 1, 0)).getUTCDate();
  return new Date(Date.UTC(year, end, Math.min(dueDay, days))).toISOString().slice(0, 10);
}

/** The months that are expected, and those of them whose due day lies before `today` (ISO 8601). */
export function dueMonths(
  schedule: Schedule,
  year: number,
  today: string,
): { active: Months; overdue: Months } {
  const { activeFrom, activeUntil } = schedule;
  let [active, overdue] = [0, 0];
  for (const month of listMonths(WHOLE_YEAR)) {
    const text = monthText(year, month);
    if (text < (activeFrom ?? text) || text > (activeUntil ?? text)) continue;
    active |= 1 << (month - 1);
    if (dueDateOf(schedule, year, month) < today.slice(0, 10)) overdue |= 1 << (month - 1);
  }
  return { active, overdue };
}
