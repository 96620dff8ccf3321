import { ingredientsRank, nameRank } from '../labels/brands/brandHeaders';
import { parseYear, toWesternDigits } from '../reading/cells/parseNumber';
import { ATC5, createVocabularies, reportedRoutes } from '../reading/cells/vocabularies';
import type { ConsumptionOptions } from '../reading/consumption/options';
import { provinceVocabulary } from '../reading/consumption/rowContext';
import { nameKey } from '../sheets/findHeaderRow';
import { findFiscalYear } from '../reading/periods/fiscalYears';
import type { Sheet } from '../sheets/sheet';
import { textKey } from '../sheets/textKey';
import type { HeaderPlace } from './headers';
import { periodOfHeader, type Topic } from './headerWords';
import { periodOfSheet, placesLike } from './layout/countedSheets';
import { readHeader } from './layout/stackedHeader';
import { isDddMapping, type Mapping } from './mapping';
import { ALL_FIELDS } from './openMappedTable';
import { parsePeriod } from '../reading/periods/parsePeriod';
import { profileColumns, type ColumnProfile } from './profileColumns';
import { Proposal, type MappingReason } from './Proposal';
import { byLongestValues, proposeDdd, STRENGTH_IN_TEXT } from './proposeDdd';
import { proposeQuantity } from './proposeQuantity';
import { plausibleQuantities } from './quantities/quantityColumns';
import { STRATUM_CODES } from './strataWords';

/** Other tables use these of our names for other things, so their values must agree too. */
const JUDGED_BY_VALUES = [
  ...['LABEL', 'QUANTITY', 'PERIOD', 'YEAR', 'SECTOR', 'LEVEL', 'SOURCE', 'PROVINCE', 'COUNTRY'],
  ...[
    'INGREDIENTS',
    'PACKSIZE',
    'STRENGTH',
    'STRENGTH_UNIT',
    'VOLUME',
    'FORM',
    'PRODUCT_NAME',
    'DDD',
    'REFERENCE',
    'UNIT',
  ],
];

function proposePeriod(proposal: Proposal): void {
  const dated = proposal.free.filter(
    (column) =>
      !column.speaksOf('expiry', 'ddd') &&
      (column.speaksOf('date') ||
        !column.isNumeric ||
        !column.speaksOf('money', 'stock', 'code', 'quantity')),
  );
  const years = dated.filter((column) =>
    column.mostly((value) => /^(?:19|20)\d\d$/.test(String(parseYear(value)))),
  );
  // A fiscal year, or one of another calendar, must be asked about, and not passed over.
  const isAnyYear = (value: string): boolean =>
    /^\D*\d{4}(?:\D+\d+)?\D*$/.test(toWesternDigits(value)) ||
    findFiscalYear(textKey(value))?.rest === '';
  proposal.take(
    'YEAR',
    dated.filter((column) =>
      years.includes(column)
        ? column.speaksOf('year', 'date')
        : column.speaksOf('year') &&
          !column.speaksOf('month', 'week', 'date', 'sales', 'packages') &&
          column.mostly(isAnyYear),
    ),
    'name',
  );

  const periods = dated.filter(
    (column) => proposal.free.includes(column) && column.share(parsePeriod) > 0.5,
  );
  const weeks = dated.filter(
    (column) =>
      column.speaksOf('week') &&
      !column.speaksOf('sales', 'size') &&
      !periodOfHeader(column.header) &&
      column.mostly((value) => parsePeriod(`week ${value}`) ?? parsePeriod(value)),
  );
  for (const topic of ['month', 'date', 'week', 'quarter', 'year'] as const) {
    proposal.take(
      'PERIOD',
      topic === 'week'
        ? weeks
        : periods.filter((column) => column.speaksOf(topic) && !periodOfHeader(column.header)),
      'name',
    );
  }
  proposal.take(
    'PERIOD',
    periods.filter((column) => !column.isNumeric),
    'values',
  );
  // A month that cannot be read must be refused, not passed over as if the file were a whole year.
  proposal.take(
    'PERIOD',
    dated.filter(
      (column) =>
        proposal.free.includes(column) &&
        (!column.isNumeric ||
          column.mostly((value) => /^(?:1[34]|2[05])\d\d(?:\d\d){0,2}$/.test(value))) &&
        column.speaksOf('month', 'quarter', 'date', 'week') &&
        !periodOfHeader(column.header),
    ),
    'values',
  );
}

function proposeLabel(proposal: Proposal): void {
  const score = (column: ColumnProfile): number =>
    2 * column.share((value) => STRENGTH_IN_TEXT.test(value) && /\p{L}{5}/u.test(value)) +
    (column.speaksOf('product') || nameRank(column.header) > 1
      ? 1.5
      : Number(column.speaksOf('name') || ingredientsRank(column.header) > 0));
  const texts = proposal.free
    .filter((column) => !column.isNumeric && column.values.length > 0)
    .filter((column) => !column.speaksOf('party', 'code', 'strength', 'form', 'size'))
    .sort((a, b) => score(b) - score(a));
  const [best] = texts;
  if (!best) return proposal.explain('LABEL', 'none', 'not_found');
  const ingredients = texts
    .filter(
      (column) =>
        ingredientsRank(column.header) > 0 && column.share((value) => value.length > 5) > 0.5,
    )
    .sort((a, b) => ingredientsRank(b.header) - ingredientsRank(a.header));
  // A brand column that is often empty would leave those lines without a label.
  const brands = texts.filter(
    (column) =>
      !ingredients.includes(column) &&
      (nameRank(column.header) > 1 || score(column) >= 1.5 || column.key === 'NAME') &&
      column.values.length >= 0.8 * (ingredients[0]?.values.length ?? Infinity),
  );
  const names = brands.length > 0 ? brands : texts;
  const first = names[0] ?? best;
  const close = names.filter((column) => score(column) > score(first) - 0.5);
  const isNamed =
    first.speaksOf('product', 'name') || nameRank(first.header) + ingredientsRank(first.header) > 0;
  proposal.take('LABEL', close, isNamed ? 'name' : 'values');
  if (ingredients.includes(first)) return;
  const column = proposal.take('INGREDIENTS', ingredients, 'name');
  // A brand's strengths must not share one label.
  const strengths = (one: ColumnProfile): number =>
    one.share((value) => STRENGTH_IN_TEXT.test(value));
  if (column && strengths(column) > 0.5 && strengths(first) < 0.5)
    proposal.mapping.label_extras = [column.header];
}

function proposeCodes(proposal: Proposal, options: ConsumptionOptions, isDdd: boolean): void {
  const route = isDdd
    ? reportedRoutes(options.reference)
    : createVocabularies(options.reference).route;
  const coded: [string, Topic, (value: string) => unknown][] = [
    ['ATC5', 'atc', ATC5.parse],
    ['ROUTE_ADMIN', 'route', route.parse],
    ['SECTOR', 'sector', STRATUM_CODES.SECTOR],
    ['LEVEL', 'level', STRATUM_CODES.LEVEL],
    ['PROVINCE', 'province', provinceVocabulary(options.provinces).parse],
    ['COUNTRY', 'country', (value) => nameKey(value) === options.country],
  ];
  for (const [field, topic, parse] of coded) {
    const named = proposal.free.filter((column) => column.speaksOf(topic));
    // One line of this country among others must get the others refused, not added.
    const fits = (column: ColumnProfile): boolean =>
      field === 'COUNTRY'
        ? column.key === field && column.share(parse) > 0
        : column.share(parse) >= 0.5;
    proposal.take(field, named.filter(fits), 'name');
  }
  for (const [field, , parse] of coded.filter(([name]) =>
    ['ATC5', 'SECTOR', 'LEVEL'].includes(name),
  )) {
    proposal.take(
      field,
      proposal.free.filter((column) =>
        column.mostly((value) => value.length > 2 && !/^tot/i.test(value) && parse(value)),
      ),
      'values',
    );
  }
}

function proposeMeasures(proposal: Proposal, options: ConsumptionOptions): void {
  const { unit } = createVocabularies(options.reference);
  const numeric = (topic: Topic): ColumnProfile[] =>
    proposal.free.filter(
      (column) =>
        column.speaksOf(topic) &&
        !column.speaksOf('money', 'stock', 'code') &&
        column.share((value) => /^[\d.,\s]+$/.test(value)) === 1,
    );
  const units = proposal.free.filter(
    (column) => column.speaksOf('unit', 'strength') && column.mostly(unit.parse),
  );
  if (
    units.length > 0 &&
    proposal.take(
      'STRENGTH',
      numeric('strength').filter(({ key }) => !key.includes('VOLUME')),
      'name',
    )
  ) {
    proposal.take('STRENGTH_UNIT', units, 'name');
  }
  // "Volume" alone may be what was sold.
  const volumes = proposal.free.filter(
    (column) =>
      column.isNumeric &&
      column.speaksOf('volume', 'size') &&
      column.speaksOf('liquid') &&
      !column.speaksOf('money', 'sales', 'strength', 'singles', 'quantity', 'outflow') &&
      (column.speaksOf('volume') || !/PACK/.test(column.key)),
  );
  if (plausibleQuantities(proposal.free).length > 0 && !proposal.has('STRENGTH'))
    proposal.take('VOLUME', volumes, 'name');
  // "Pack qty" may be the size or the sales, and so is left to the user.
  proposal.take(
    'PACKSIZE',
    numeric('size').filter(
      (column) => !column.speaksOf('quantity') || /PER|PAR|POR/.test(column.key),
    ),
    'name',
  );
  if (proposal.has('CONCENTRATION_VOLUME'))
    proposal.take(
      'VOLUME',
      proposal.free.filter(({ key }) => key === 'VOLUME'),
      'own_name',
    );
}

/** A strength, form or pack in words tells products apart, and the label reader can use it. */
function proposeExtras(proposal: Proposal): void {
  const extras = proposal.free.filter(
    (column) =>
      column.values.length > 0 &&
      !column.speaksOf('money', 'stock', 'code', 'quantity') &&
      (column.speaksOf('strength') ||
        (column.speaksOf('form', 'route', 'size') &&
          !column.mostly((value) => /^\d+[.,]\d+$/.test(value)))),
  );
  const headers = [...(proposal.mapping.label_extras ?? []), ...extras.map(({ header }) => header)];
  if (headers.length === 0 || !proposal.has('LABEL')) return;
  proposal.mapping.label_extras = headers.slice(0, 10);
  for (const header of proposal.mapping.label_extras)
    proposal.explain('label_extras', 'unsure', 'label_extra', { header });
}

/** In a file of sales a hospital is a customer. In a table of DDD it is who reports. */
function proposeSource(proposal: Proposal, isDdd: boolean): void {
  const named = proposal.free
    .filter((column) => !column.isNumeric && column.values.length > 0)
    .filter((column) => column.speaksOf('source') || (isDdd && column.speaksOf('hospital')))
    // Names go before their abbreviations, and before the product extract's "upload".
    .sort(
      (a, b) => Number(b.speaksOf('name')) - Number(a.speaksOf('name')) || byLongestValues(a, b),
    );
  proposal.take('SOURCE', named, isDdd ? 'name' : 'values');
}

/** "Référence" alone is mostly a product's code. */
function proposeReference(proposal: Proposal): void {
  const named = proposal.free.filter(
    (column) =>
      column.header === 'REFERENCE' ||
      (column.speaksOf('invoice') &&
        column.mostly((value) => /\d/.test(value)) &&
        !column.speaksOf('date', 'month', 'year', 'money', 'sales', 'quantity', 'packages')),
  );
  proposal.take('REFERENCE', named, 'name');
}

function proposeSheets(proposal: Proposal, place: HeaderPlace, sheets: readonly Sheet[]): void {
  const dated = placesLike(sheets, proposal.mapping).filter(({ sheet }) => periodOfSheet(sheet));
  const own = periodOfSheet(place.sheet);
  const isUndated = !proposal.has('PERIOD') && !proposal.mapping.period_columns;
  const isPartOfYear = own !== null && (own.week !== undefined || own.last - own.first < 11);
  if (dated.length < 2 && !(isUndated && isPartOfYear)) return;
  proposal.mapping.period_sheets = true;
  const names = dated.map(({ sheet }) => sheet.name).join(', ');
  proposal.explain('period_sheets', 'sure', 'period_sheets', { sheets: names });
}

/** Proposes a column for each field that the headers and values show, and says why. */
export function proposeMapping(
  place: HeaderPlace,
  options: ConsumptionOptions,
  sheets: readonly Sheet[] = [place.sheet],
): { mapping: Mapping; reasons: MappingReason[] } {
  const columns = profileColumns(place);
  const proposal = new Proposal(columns);
  for (const field of ALL_FIELDS.filter((name) => !JUDGED_BY_VALUES.includes(name))) {
    proposal.take(
      field,
      proposal.free.filter(({ key }) => key === nameKey(field)),
      'own_name',
    );
  }
  proposePeriod(proposal);
  const isDdd = proposeDdd(proposal, place);
  proposeCodes(proposal, options, isDdd);
  proposeSource(proposal, isDdd);
  if (!isDdd) {
    proposeMeasures(proposal, options);
    proposeLabel(proposal);
    proposeQuantity(proposal, columns);
    // Until the user picks a label, these columns would be read as DDD.
    if (isDddMapping(proposal.mapping)) proposal.withdraw('period_columns');
  }
  proposeReference(proposal);
  proposeExtras(proposal);
  proposeSheets(proposal, place, sheets);
  const { depth } = readHeader(place);
  if (depth > 1) proposal.mapping.header_rows = depth;
  if (
    !proposal.has('PERIOD') &&
    !proposal.mapping.period_columns &&
    !proposal.mapping.period_sheets
  )
    proposal.explain('PERIOD', 'none', 'whole_year');
  const mapping = { sheet: place.sheet.name, header_row: place.index + 1, ...proposal.mapping };
  return { mapping, reasons: proposal.reasons };
}
