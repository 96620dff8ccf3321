import { createFinding, findExcessShare, nameKey } from '@amc-portal/amc-core';
import type { Extract, Finding, Population, Source, YearBasis } from '@amc-portal/amc-core';
import { can } from '../../../platform';
import type { Actor, Queries } from '../../../platform';
import { coversSamePeople, readProvinces } from '../../../reference';
import type { ProvinceName } from '../../../reference';
import { readLiveBasis } from '../../ledger/basis';
import { namerOf, readSources } from '../../ledger/sources';
import { findSubmission, isLocked } from '../../ledger/submissions';
import { parseBasis } from './carriedBasis';
import type { CarriedBasis } from './carriedBasis';

type YearSetup = Pick<YearBasis, 'marketShares' | 'tierChoices'>;

/** What an extract's figures rest on, and the country lacks. What it has stands. */
export interface Setup {
  /** Their ids are stand-ins until they are stored. */
  provinces: ProvinceName[];
  sources: Source[];
  years: Map<number, YearSetup>;
}

function distinct<Item>(items: readonly Item[], keyOf: (item: Item) => unknown[]): Item[] {
  return [...new Map(items.map((item) => [JSON.stringify(keyOf(item)), item])).values()];
}

function populationsOf(basis: CarriedBasis, year: number, extract: Extract): Population[] {
  return distinct(
    basis.populations.map(({ atc_class, province, ...rest }) => ({
      ...rest,
      year,
      atcClass: atc_class,
      provinceId: province === null ? null : extract.provinceIdOf(province),
    })),
    ({ sector, level, atcClass, provinceId }) => [sector, level, atcClass, provinceId],
  );
}

function reportSetup({ provinces, sources, years }: Setup): Finding[] {
  const lists = {
    provinces: provinces.map(({ name }) => name),
    sources: sources.map(({ name }) => name || '-'),
    shares: [...years].flatMap(([year, one]) => (one.marketShares.length > 0 ? year : [])),
    tiers: [...years].flatMap(([year, one]) => (one.tierChoices.length > 0 ? year : [])),
  };
  return Object.entries(lists).flatMap(([variant, names]) =>
    names.length > 0
      ? createFinding('extract_setup', {}, { names: names.join(', ') }, variant)
      : [],
  );
}

/** `given` are the populations that the reader found in the file. */
export async function planSetup(
  db: Queries,
  { actor, country, source: chosen }: { actor: Actor; country: string; source?: string },
  extract: Extract,
  given: readonly Population[],
): Promise<{ setup: Setup; populations: Population[]; findings: Finding[] }> {
  const stored = await readSources(db, country);
  const nameOf = namerOf(stored);
  const setup: Setup = { provinces: [], sources: [], years: new Map() };
  const populations: Population[] = [];
  const listed = new Map<number, string | null>();
  const isNew = (name: string): boolean =>
    [...stored, ...setup.sources].every((one) => one.name !== name);

  // The last year knows best what a source is.
  for (const [year, { basis: cells }] of [...extract.years].sort(([a], [b]) => b - a)) {
    const basis = parseBasis(cells);
    for (const { name, code } of basis?.provinces ?? [])
      listed.set(extract.provinceIdOf(name), code);
    if (isLocked(await findSubmission(db, country, year))) continue;
    const live = await readLiveBasis(db, { country, year });
    const own = basis
      ? populationsOf(basis, year, extract)
      : given.filter((one) => one.year === year);
    const isWanted = (one: Population): boolean =>
      extract.populations === 'missing'
        ? !live.populations.some((other) => coversSamePeople(one, other))
        : extract.populations === 'all';
    populations.push(...own.filter(isWanted));
    // One source's file says nothing about the others.
    if (!basis || chosen) continue;

    for (const { name, kind, counts_nationally: countsNationally } of basis.sources)
      if (kind && isNew(nameOf(name)))
        setup.sources.push({ name: nameOf(name), kind, countsNationally });
    if (!can(actor, 'change_glassproductdata')) continue;
    const shares = distinct(
      basis.market_shares.map((one) => ({ ...one, source: nameOf(one.source) })),
      ({ source, sector, level }) => [source, sector, level],
    );
    const sources = [...live.sources, ...setup.sources];
    const kindless = [...new Set(shares.map(({ source }) => source))]
      .filter(isNew)
      .map((name) => ({ name, kind: null, countsNationally: false }));
    const takesShares =
      live.marketShares.length === 0 && !findExcessShare(shares, [...sources, ...kindless]);
    setup.years.set(year, {
      marketShares: takesShares ? shares : [],
      tierChoices:
        live.tierChoices.length === 0
          ? distinct(basis.counted_tiers, ({ sector, level }) => [sector, level])
          : [],
    });
  }

  // A file may name a province by its code, so no two may share one.
  const taken = new Set(
    [...(await readProvinces(db, country)), ...extract.newProvinces].flatMap((one) =>
      [one.name, 'code' in one ? one.code : null].map((text) => nameKey(String(text))),
    ),
  );
  const isFree = (code: string): boolean => taken.size < taken.add(nameKey(code)).size;
  setup.provinces = extract.newProvinces.map(({ id, name }) => {
    const code = extract.country === country ? listed.get(id) : null;
    return { id, name, code: code && isFree(code) ? code : null };
  });
  // A name that only a line has may be mistyped.
  const refused = setup.provinces.filter(
    ({ id }) => !listed.has(id) || !can(actor, 'add_province'),
  );
  const names = refused
    .map(({ name }) => name)
    .join(', ')
    .slice(0, 2000);
  const findings =
    refused.length > 0
      ? [createFinding('province_unknown', { column: 'PROVINCE' }, { names }, 'extract')]
      : reportSetup(setup);
  return { setup, populations, findings };
}

export function withSetup(basis: YearBasis, year: number, setup: Setup | undefined): YearBasis {
  if (!setup) return basis;
  const { marketShares = [], tierChoices = [] } = setup.years.get(year) ?? {};
  return {
    ...basis,
    sources: [...basis.sources, ...setup.sources],
    provinceIds: [...basis.provinceIds, ...setup.provinces.map(({ id }) => id)],
    marketShares: [...basis.marketShares, ...marketShares],
    tierChoices: [...basis.tierChoices, ...tierChoices],
  };
}
