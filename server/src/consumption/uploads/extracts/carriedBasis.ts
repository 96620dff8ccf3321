import { ATC_CLASSES, groupBy, listMonths, monthsIn } from '@amc-portal/amc-core';
import type { Delivery, YearBasis } from '@amc-portal/amc-core';
import {
  levelCode as level,
  sectorCode as sector,
  sourceKind,
  textLine,
  tier,
} from '@amc-portal/shared-sdk/contract';
import * as z from 'zod';
import type { ProvinceName } from '../../../reference';

const name = textLine(200);
const source = z.union([z.literal(''), name]);
const narrowing = {
  sector: sector.exclude(['GLO']).nullable(),
  level: level.exclude(['T']).nullable(),
};

const carriedBasis = z.object({
  /** How many lines the year has in the file. With fewer, a month would only seem to be nil. */
  lines: z.int(),
  provinces: z.array(z.object({ name, code: z.string().max(6).nullable() })).max(1000),
  sources: z.array(
    z.object({ name: source, kind: sourceKind.nullable(), counts_nationally: z.boolean() }),
  ),
  deliveries: z.array(
    z.object({
      source,
      sector,
      level,
      province: name.nullable(),
      months: z.array(z.int().min(1).max(12)).min(1),
      is_nil: z.boolean(),
    }),
  ),
  market_shares: z.array(z.object({ source, ...narrowing, share: z.number().gt(0).max(1) })),
  counted_tiers: z.array(z.object({ ...narrowing, tier })),
  populations: z.array(
    z.object({
      ...narrowing,
      atc_class: z.enum(ATC_CLASSES).nullable(),
      province: name.nullable(),
      population: z.number().gt(0).max(Number.MAX_SAFE_INTEGER),
    }),
  ),
});

/** A year's basis as the product extract carries it, with names in place of ids. */
export type CarriedBasis = z.output<typeof carriedBasis>;

/** A spreadsheet's cell holds 32,767 characters, and some take two. */
const PIECE = /.{1,16000}/gsu;

/**
 * One delivery for each source, stratum and province, as an upload stores them. Sales keep their
 * order, which decides the tier that counts.
 */
export function mergeDeliveries(deliveries: readonly Delivery[]): Delivery[] {
  const senderOf = (one: Delivery): string => `${one.sector}|${one.provinceId}|${one.source}`;
  const sales = deliveries.filter(({ isNil }) => !isNil);
  const sellers = new Set(sales.filter(({ months }) => months !== 0).map(senderOf));
  const places = groupBy([...sales, ...deliveries], (one) => one.level + senderOf(one));
  return [...places.values()].flatMap(([first, ...others]) => {
    const months = others.reduce((all, one) => all | one.months, first?.months ?? 0);
    return first && months ? { ...first, months, isNil: !sellers.has(senderOf(first)) } : [];
  });
}

/** The cells of `year_basis`, for the year's first lines: JSON, in pieces such as `1/2[…]`. */
export function writeBasis(
  basis: YearBasis,
  known: readonly ProvinceName[],
  lines: number,
): string[] {
  const deliveries = mergeDeliveries(basis.deliveries);
  const isByProvince = deliveries.some(({ provinceId }) => provinceId !== null);
  const provinces = known
    .filter(({ id }) => isByProvince && basis.provinceIds.includes(id))
    .sort((a, b) => a.id - b.id);
  const names = new Map<number | null, string>(provinces.map(({ id, name }) => [id, name]));
  const named = new Set([...deliveries, ...basis.marketShares].map(({ source }) => source));
  const carried: CarriedBasis = {
    lines,
    provinces: provinces.map(({ name, code }) => ({ name, code })),
    sources: basis.sources
      .filter(({ name }) => named.has(name))
      .map(({ name, kind, countsNationally }) => ({
        name,
        kind,
        counts_nationally: countsNationally,
      })),
    deliveries: deliveries.map(({ source, sector, level, provinceId, months, isNil = false }) => ({
      source,
      sector,
      level,
      province: names.get(provinceId) ?? null,
      months: listMonths(months),
      is_nil: isNil,
    })),
    market_shares: [...basis.marketShares],
    counted_tiers: [...basis.tierChoices],
    populations: basis.populations
      .filter(({ provinceId }) => provinceId === null || names.has(provinceId))
      .map(({ sector, level, atcClass, provinceId, population }) => ({
        sector,
        level,
        atc_class: atcClass,
        province: names.get(provinceId) ?? null,
        population,
      })),
  };
  const pieces = JSON.stringify(carried).match(PIECE) ?? [];
  return pieces.map((piece, index) => `${index + 1}/${pieces.length}[${piece}]`);
}

/** Null where a piece is missing or damaged. The lines may have been sorted. */
export function parseBasis(cells: readonly string[]): CarriedBasis | null {
  const text = [...new Set(cells)]
    .map((cell) => /^(\d+)\/\d+\[(.*)\]$/s.exec(cell))
    .sort((a, b) => Number(a?.[1]) - Number(b?.[1]))
    .map((match) => match?.[2])
    .join('');
  try {
    return carriedBasis.parse(JSON.parse(text));
  } catch {
    return null;
  }
}

export function monthsOfList(months: readonly number[]): number {
  return months.reduce((all, month) => all | monthsIn({ first: month, last: month }), 0);
}
