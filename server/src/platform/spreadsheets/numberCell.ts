import type { Cell } from '@amc-portal/amc-core';
import { SSF } from '@e965/xlsx';

const formats = SSF as {
  is_date: (format: string) => boolean;
  format: (format: string, value: number, options: { date1904?: boolean }) => string;
};

export type NumberReader = (value: number, format?: string) => Cell;

const MAX_REMEMBERED_DATES = 10_000;

export function isYearFormat(format: string): boolean {
  return /^y+$/i.test(format);
}

/** A date becomes text, so that it cannot pass for a number; an id keeps its leading zeros. */
export function createNumberReader(date1904?: boolean): NumberReader {
  const dateFormats = new Map<string, boolean>();
  const dates = new Map<number, string>();
  return (value, format) => {
    if (Number.isNaN(value)) return { error: '#VALUE!' };
    if (format === undefined || format === 'General') return value;
    if (!dateFormats.has(format)) dateFormats.set(format, formats.is_date(format));
    if (dateFormats.get(format)) {
      const date = dates.get(value) ?? formats.format('yyyy-mm-dd', value, { date1904 });
      if (dates.size < MAX_REMEMBERED_DATES) dates.set(value, date);
      if (date === '') return { error: '########' };
      return isYearFormat(format) ? date.slice(0, 4) : date;
    }
    const isPadded = format.startsWith('00') && /^0+$/.test(format);
    return isPadded && Number.isSafeInteger(value) && value >= 0
      ? String(value).padStart(format.length, '0')
      : value;
  };
}
