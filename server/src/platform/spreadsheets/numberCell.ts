import type { Cell } from '@amc-portal/amc-core';
import { SSF } from '@e965/xlsx';

const formats = SSF as {
  is_date: (format: string) => boolean;
  format: (format: string, value: number, options: { date1904?: boolean }) => string;
};

export type NumberReader = (value: number, format?: string) => Cell;

/** A date becomes text, so that it cannot pass for a number; an id keeps its leading zeros. */
export function createNumberReader(date1904?: boolean): NumberReader {
  const dateFormats = new Map<string, boolean>();
  return (value, format) => {
    if (Number.isNaN(value)) return { error: '#VALUE!' };
    if (format === undefined || format === 'General') return value;
    if (!dateFormats.has(format)) dateFormats.set(format, formats.is_date(format));
    if (dateFormats.get(format)) {
      const shown = /^y+$/i.test(format) ? 'yyyy' : 'yyyy-mm-dd';
      return formats.format(shown, value, { date1904 }) || { error: '########' };
    }
    const isPadded = format.startsWith('00') && /^0+$/.test(format);
    return isPadded && Number.isSafeInteger(value) && value >= 0
      ? String(value).padStart(format.length, '0')
      : value;
  };
}
