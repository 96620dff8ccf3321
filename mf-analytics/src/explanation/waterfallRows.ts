import { CHANGE_PARTS, type ChangePart } from '@amc-portal/amc-core';
import { PALETTE, type ChartRow } from '@amc-portal/shared-sdk/charts';
import type { PeriodTexts } from '../figure-coverage/usePeriod';
import { isProvisional } from '../dashboard/isProvisional';
import type { Explained } from './api';

// Not green and red, which stand for Access and Reserve.
const COLORS = { total: PALETTE[0], rise: PALETTE[2], fall: PALETTE[1] };

/** Where the axis starts. A yearly change is a few percent, whose parts would vanish beside 0. */
function floorOf(levels: number[]): number {
  const lowest = Math.min(...levels);
  const range = Math.max(...levels) - lowest;
  const floor = Math.floor(lowest - range / 2);
  return range > 0 && floor > lowest / 2 ? floor : Math.min(0, lowest);
}

export function waterfallRows(
  { from, to, change }: Explained,
  nameOf: (part: ChangePart) => string,
  periodOf: PeriodTexts['periodOf'],
): { rows: ChartRow[]; floor: number } {
  let level = from.did ?? 0;
  const steps = CHANGE_PARTS.map((part) => {
    const did = change.parts[part];
    const start = level;
    level += did;
    const color = did > 0 ? COLORS.rise : COLORS.fall;
    return { label: nameOf(part), did, start, isChange: true, color };
  });
  const floor = floorOf([...steps.map(({ start }) => start), level]);
  const totalRow = (total: Explained['from']): ChartRow => ({
    label: String(total.year),
    did: total.did,
    start: Math.max(0, floor),
    color: COLORS.total,
    isProvisional: isProvisional(total),
    period: periodOf(total),
  });
  return { rows: [totalRow(from), ...steps, totalRow(to)], floor };
}
