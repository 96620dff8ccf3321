import { BY_LEVEL_COLUMNS } from '../reading/consumption/columns';
import { periodOfHeader, topicsOf, type Topic } from './headerWords';
import { findMeasures, namesQuantity } from './quantities/measures';
import { plausibleQuantities } from './quantities/quantityColumns';
import { holdsUnits } from './quantities/unitColumn';
import { parseUnit } from './quantities/unitWords';
import type { ColumnProfile } from './profileColumns';
import { listHeaders, type Proposal } from './Proposal';

const WHOLE_NUMBER = /^-?\d+$/;

function isSomethingElse(column: ColumnProfile): boolean {
  return column.speaksOf('money', 'stock', 'free', 'returned', 'estimate');
}

function findQuantities(proposal: Proposal): ColumnProfile[] {
  const named = plausibleQuantities(proposal.free);
  const plain = proposal.free.filter(
    (column) =>
      periodOfHeader(column.header.replace(/ \(\d+\)$/, '')) &&
      (column.isNumeric || column.values.length === 0),
  );
  const measures = findMeasures(proposal.free).filter(([, columns]) => columns.length > 1);
  const isMeasured = plain.length === 0 && measures.some(([measure]) => namesQuantity(measure));
  const byPeriod = isMeasured ? measures.flatMap(([, columns]) => columns) : plain;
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
  if (named.length > 1) {
    proposal.explain('QUANTITY', 'none', 'several_quantities', { headers: listHeaders(named) });
    return named;
  }
  const chosen = proposal.take('QUANTITY', named, 'name');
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
  const says = (topic: Topic): boolean =>
    columns.every((column) => column.speaksOf(topic) || topicsOf(column.unit).has(topic));
  const [isPackages, isSingles] = [says('packages'), says('singles')];
  const [unitColumn, ...rivals] = proposal.free.filter(
    (column) =>
      holdsUnits(column) && column.values.some((value) => parseUnit(value)?.kind !== 'vague'),
  );
  // Beside "Boxes" or a pack size, "tablet" may only say what a pack holds. The reader asks then.
  const hasPacks = unitColumn?.values.some((value) => parseUnit(value)?.kind === 'packages');
  const hasSizes = proposal.free.some(
    (column) => column.isNumeric && column.speaksOf('size', 'strength'),
  );
  const mayDescribe = isPackages || proposal.has('PACKSIZE') || proposal.has('VOLUME') || hasSizes;
  if (unitColumn && rivals.length === 0 && !isSingles && (hasPacks ? !isPackages : !mayDescribe)) {
    proposal.take('UNIT', [unitColumn], 'name');
    proposal.explain('quantity_unit', 'sure', 'unit_column', { header: unitColumn.header });
  } else if (isPackages !== isSingles) {
    const singles = columns.every(({ header: name, unit }) => /\bml\b/i.test(`${name} ${unit}`))
      ? 'units_and_ml'
      : 'units';
    proposal.mapping.quantity_unit = isPackages ? 'packages' : singles;
    proposal.explain('quantity_unit', 'sure', 'unit_named', { header });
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
    (column) => column.isNumeric && column.speaksOf('money', 'stock', 'sales', 'returned'),
  );
  if (others.length > 0)
    proposal.explain('QUANTITY', 'none', 'not_quantity', { headers: listHeaders(others) });
  else proposal.explain('QUANTITY', 'none', 'not_found');
}
