import { BY_LEVEL_COLUMNS } from '../reading/consumption/columns';
import { periodOfHeader, QUANTITY_TOPICS } from './headerWords';
import type { ColumnProfile } from './profileColumns';
import { listHeaders, type Proposal } from './Proposal';

const WHOLE_NUMBER = /^-?\d+$/;

function isSomethingElse(column: ColumnProfile): boolean {
  return column.speaksOf('money', 'stock');
}

function namesQuantity(column: ColumnProfile): boolean {
  if (isSomethingElse(column) || column.speaksOf('size', 'strength')) return false;
  // "No. of packs" counts, where "Item no" does not.
  return column.isNumeric && column.speaksOf(...QUANTITY_TOPICS);
}

function findQuantities(proposal: Proposal): ColumnProfile[] {
  const named = proposal.free.filter(namesQuantity);
  const byPeriod = proposal.free.filter(
    (column) =>
      periodOfHeader(column.header.replace(/ \(\d+\)$/, '')) &&
      (column.isNumeric || column.values.length === 0),
  );
  if (
    !proposal.has('PERIOD') &&
    byPeriod.length > (named.every((one) => byPeriod.includes(one)) ? 0 : 1)
  ) {
    proposal.mapping.period_columns = true;
    proposal.use(byPeriod);
    const isNamed = byPeriod.every((column) => named.includes(column));
    proposal.explain('period_columns', isNamed ? 'sure' : 'unsure', 'period_columns', {
      headers: listHeaders(byPeriod),
    });
    return byPeriod;
  }
  const rank = (column: ColumnProfile): number =>
    Number(column.speaksOf('quantity')) + 2 * Number(column.speaksOf('packages'));
  const chosen = proposal.take(
    'QUANTITY',
    named.sort((a, b) => rank(b) - rank(a)),
    'name',
  );
  if (chosen) return [chosen];

  // With no name to go by, only a lone column of whole numbers is likely. "Sales" may be money.
  const numeric = proposal.free.filter(
    (column) => column.isNumeric && !isSomethingElse(column) && !column.speaksOf('code'),
  );
  const [only] = numeric;
  const isLikely =
    numeric.length === 1 &&
    only?.share((value) => WHOLE_NUMBER.test(value)) === 1 &&
    !only.speaksOf('sales', 'size', 'strength', 'date', 'month', 'quarter', 'year');
  return isLikely ? [proposal.take('QUANTITY', numeric, 'values') ?? []].flat() : [];
}

/** "Units" is no evidence: many wholesalers call a package a unit. */
function proposeUnit(proposal: Proposal, columns: readonly ColumnProfile[]): void {
  const header = columns[0]?.header ?? '';
  const unitColumn = proposal.free.find(
    (column) => column.speaksOf('unit') && !column.isNumeric && new Set(column.values).size > 1,
  );
  const [isPackages, isSingles] = (['packages', 'singles'] as const).map((topic) =>
    columns.every((column) => column.speaksOf(topic)),
  );
  if (isPackages !== isSingles) {
    proposal.mapping.quantity_unit = isPackages ? 'packages' : 'units';
    proposal.explain('quantity_unit', 'sure', 'unit_named', { header });
  } else if (unitColumn) {
    proposal.explain('quantity_unit', 'none', 'unit_column', { header: unitColumn.header });
  } else {
    proposal.explain('quantity_unit', 'none', 'unit_unclear', { header });
  }
}

export function proposeQuantity(proposal: Proposal, all: readonly ColumnProfile[]): void {
  const own = ['QUANTITY', ...BY_LEVEL_COLUMNS].map((field) => proposal.mapping.columns[field]);
  const byOwnName = all.filter(({ header }) => own.includes(header));
  const columns = byOwnName.length > 0 ? byOwnName : findQuantities(proposal);
  if (columns.length > 0) return proposeUnit(proposal, columns);

  const others = proposal.free.filter(
    (column) => column.isNumeric && column.speaksOf('money', 'stock', 'sales'),
  );
  if (others.length > 0)
    proposal.explain('QUANTITY', 'none', 'not_quantity', { headers: listHeaders(others) });
  else proposal.explain('QUANTITY', 'none', 'not_found');
}
