import { createDddTable } from '../reading/consumption/dddTable';
import type { FindingList } from '../reading/FindingList';
import { lineMarkOf } from '../reading/periods/periodReader';
import type { SubstanceRow } from '../rows/row';
import { prepareLine, type MappedContext, type Sale } from './readSales';

export function readDddLines(
  context: MappedContext,
  salesOfLine: () => Sale[],
  findings: FindingList,
): SubstanceRow[] {
  const { line } = context;
  const { headers, positions } = line.mapped;
  const table = createDddTable(context, findings, headers[positions.get('ATC5') ?? -1] ?? 'ATC5');

  line.forEachLine(() => {
    const sales = salesOfLine();
    if (sales.length === 0) return;
    prepareLine(context);
    const described = table.describeLine();
    if (described === 'out_of_scope') return;
    const reference = line.text('REFERENCE');
    for (const { period, column } of sales) {
      if (column) line.set('DDD', line.source[column.position], column.header);
      line.require(['DDD']);
      const [ddd, packages] = [line.number('DDD'), line.number('QUANTITY')];
      if (described && period && line.isSound)
        table.add(described, { period, lineMark: lineMarkOf(period, reference), ddd, packages });
    }
  });
  return table.finish();
}
