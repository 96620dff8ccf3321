import type { SubstanceRow } from '../../rows/row';
import type { FindingList } from '../FindingList';
import { lineMarkOf } from '../periods/periodReader';
import { createDddTable } from './dddTable';
import { createOwnPeriodReader, passOtherYear, type RowContext } from './rowContext';

export function readSubstanceRows(context: RowContext, findings: FindingList): SubstanceRow[] {
  const { line } = context;
  const periods = createOwnPeriodReader(context);
  const table = createDddTable(context, findings, 'ATC5');

  line.forEachLine(() => {
    const period = periods.read();
    if (periods.isUnwanted(period)) return passOtherYear(context);
    const described = table.describeLine();
    if (described === 'out_of_scope') return;
    line.require(['DDD']);
    const [ddd, packages] = [line.number('DDD'), line.number('PACKAGES')];
    if (described && period && line.isSound)
      table.add(described, { period, lineMark: lineMarkOf(period), ddd, packages });
  });
  return table.finish();
}
