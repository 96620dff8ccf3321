import { ANY_ATC } from '../reading/cells/vocabularies';
import { cellText } from '../sheets/cell';
import type { HeaderPlace } from './headers';
import { periodOfHeader, QUANTITY_TOPICS, speaksOfDdd } from './headerWords';
import type { ColumnProfile } from './profileColumns';
import { listHeaders, type Proposal } from './Proposal';

export const STRENGTH_IN_TEXT = /\d\s*(?:mg|g|ml|mcg|iu|ui|mu|mui|miu|%|ملغ|مجم|مغ)(?!\p{L})/iu;

const RATE = /[/%]|1[ ,.]?00|\b(?:per|par|pour|por|cada)\b|لكل/i;

export function byLongestValues(a: ColumnProfile, b: ColumnProfile): number {
  const meanLength = ({ values }: ColumnProfile): number =>
    values.join('').length / (values.length || 1);
  return meanLength(b) - meanLength(a);
}

/** "DDD per 1000" is a rate, and "DDD value" or "WHO DDD (g)" is the dose. */
function countsDdd(column: ColumnProfile): boolean {
  return (
    column.isNumeric &&
    speaksOfDdd(column.header) &&
    !RATE.test(column.header.replace(/_/g, ' ')) &&
    !column.speaksOf('money', 'unit', 'dose_value')
  );
}

function describesProducts(column: ColumnProfile): boolean {
  return (
    !speaksOfDdd(column.header) &&
    (column.speaksOf('strength', 'size') ||
      column.share((value) => STRENGTH_IN_TEXT.test(value)) > 0.2)
  );
}

function titleSpeaksOfDdd({ sheet, index }: HeaderPlace): boolean {
  const titles = sheet.rows.slice(0, index).flatMap((cells) => cells ?? []);
  return [sheet.name, ...titles].some((cell) => {
    const text = cellText(cell);
    return speaksOfDdd(text) && !RATE.test(text);
  });
}

/** Takes the codes and the amounts if the table counts DDD, and says whether it does. */
export function proposeDdd(proposal: Proposal, place: HeaderPlace): boolean {
  const { free } = proposal;
  const codes = free
    .filter((column) =>
      column.speaksOf('atc')
        ? column.share(ANY_ATC.parse) >= 0.5
        : column.mostly((value) => value.length > 3 && ANY_ATC.parse(value)),
    )
    .sort(byLongestValues);
  if (!codes[0] && !proposal.has('ATC5')) return false;

  const counts = free.filter(countsDdd);
  const byPeriod = free.filter(
    (column) =>
      periodOfHeader(column.header, null, true) && (column.isNumeric || column.values.length === 0),
  );
  const hasProducts = free.some(describesProducts);
  const isNamed = byPeriod.some(({ header }) => speaksOfDdd(header));
  const hasWords = free.some(
    (column) => !column.isNumeric && column.values.length > 0 && !codes.includes(column),
  );
  const isWide =
    !proposal.has('PERIOD') &&
    byPeriod.length > 0 &&
    counts.every((column) => byPeriod.includes(column)) &&
    (isNamed || (!hasProducts && (titleSpeaksOfDdd(place) || !hasWords)));
  const hasQuantity = free.some(
    (column) => column.isNumeric && !counts.includes(column) && column.speaksOf(...QUANTITY_TOPICS),
  );
  // Packages of described products are the better source: they can be checked and recounted.
  if ((!isWide && counts.length === 0) || (hasProducts && hasQuantity)) return false;

  proposal.take('ATC5', codes.slice(0, 1), codes[0]?.speaksOf('atc') ? 'name' : 'values');
  if (isWide) {
    proposal.mapping.period_columns = true;
    proposal.use(byPeriod);
    const params = { headers: listHeaders(byPeriod) };
    proposal.explain('period_columns', isNamed ? 'sure' : 'unsure', 'ddd_columns', params);
  } else proposal.take('DDD', counts, 'name');
  return true;
}
