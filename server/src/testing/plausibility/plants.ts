import { calculateRow, plainBasis } from '@amc-portal/amc-core';
import type { ProductRow, Suspicion, SuspicionCode, YearFacts } from '@amc-portal/amc-core';
import type { Chance } from './chance';
import type { Tools } from './cleanYears';

export interface Plot {
  clean: YearFacts;
  previous: YearFacts;
  /** The product to spoil, for an error in one product. */
  victim: ProductRow;
  chance: Chance;
  tools: Tools;
}

export interface Planted {
  facts: YearFacts;
  previous?: YearFacts;
  isFound(suspicion: Suspicion): boolean;
}

export interface Plant {
  /** What the error is defined against, and cannot be planted without. */
  needs?: 'labels' | 'history';
  /** An error that takes DDD away moves DID by 5% only in a product larger than that. */
  isLoss?: boolean;
  /** Null where the error does not apply to the victim. */
  plant(plot: Plot): Planted | null;
}

type Change = (row: ProductRow) => Partial<ProductRow>;

export function changeRows(
  facts: YearFacts,
  change: Change,
  { reference }: Tools,
  id?: string,
): YearFacts {
  const rows = facts.rows.map((line) => {
    if (line.row.kind !== 'product' || (id && line.row.productId !== id)) return line;
    const row = { ...line.row, ...change(line.row) };
    return { row, result: calculateRow(row, reference) };
  });
  return { ...facts, rows };
}

function without(facts: YearFacts, id: string): YearFacts {
  const rows = facts.rows.filter(({ row }) => row.kind !== 'product' || row.productId !== id);
  return { ...facts, rows };
}

function times(row: ProductRow, factor: () => number): Partial<ProductRow> {
  const scale = (amount: number | null): number | null => amount && Math.ceil(amount * factor());
  const { T, C, H } = row.packages;
  return { packages: { T: scale(T), C: scale(C), H: scale(H) } };
}

const onVictim =
  ({ victim }: Plot) =>
  (suspicion: Suspicion): boolean =>
    suspicion.productId === victim.productId;
const withCode = (code: SuspicionCode) => (suspicion: Suspicion) =>
  suspicion.code === code && suspicion.productId === null;

function inProduct(changeFor: (plot: Plot) => Change | null, needs?: Plant['needs']): Plant {
  return {
    needs,
    plant(plot) {
      const change = changeFor(plot);
      const { clean, tools, victim } = plot;
      return (
        change && {
          facts: changeRows(clean, change, tools, victim.productId),
          isFound: onVictim(plot),
        }
      );
    },
  };
}

function slip(
  field: 'strength' | 'packsize' | 'volume',
  factors: number[],
  needs?: Plant['needs'],
): Plant {
  return inProduct(({ victim, chance }) => {
    const value = (victim[field] ?? 0) * chance.pick(factors);
    return value > 0 && (field !== 'packsize' || value >= 1) ? () => ({ [field]: value }) : null;
  }, needs);
}

function swapUnit(from: string, to: string): Plant {
  return inProduct(({ victim }) =>
    victim.strengthUnit === from ? () => ({ strengthUnit: to }) : null,
  );
}

const SLIPS = [0.1, 0.5, 2, 5, 10];

export const PLANTS: Record<string, Plant> = {
  'label: strength': slip('strength', SLIPS, 'labels'),
  'label: pack size': slip('packsize', SLIPS, 'labels'),
  'label: volume': slip('volume', SLIPS, 'labels'),
  'label: substance': inProduct(({ victim, clean, chance }) => {
    const { atc5, route } = chance.pick(clean.rows).row;
    return route === victim.route && atc5 !== victim.atc5 ? () => ({ atc5 }) : null;
  }, 'labels'),
  'label: route': {
    ...inProduct(() => (row) => ({ route: row.route === 'O' ? 'P' : 'O' }), 'labels'),
    isLoss: true,
  },
  'g for mg': swapUnit('MG', 'G'),
  'mg for g': { ...swapUnit('G', 'MG'), isLoss: true },
  'units, whole packs': inProduct(() => (row) => times(row, () => row.packsize)),
  'units, loose': inProduct(
    ({ chance }) =>
      (row) =>
        times(row, () => row.packsize - chance.next() / 1000),
  ),
  'units, whole file': {
    plant: ({ clean, tools }) => ({
      facts: changeRows(clean, (row) => times(row, () => row.packsize), tools),
      isFound: withCode('units_as_packages'),
    }),
  },
  'DDD per package: strength': slip('strength', [0.01, 0.1, 10, 100]),
  'DDD per package: pack size': slip('packsize', [0.1, 10, 100]),
  'outsize share': inProduct(({ chance }) => {
    const factor = chance.pick([20, 50, 100]) * chance.spread(0.1);
    return (row) => times(row, () => factor);
  }),
  'tenfold jump': inProduct(() => (row) => times(row, () => 10)),
  'tenfold fall': { ...inProduct(() => (row) => times(row, () => 0.1), 'history'), isLoss: true },
  vanished: {
    isLoss: true,
    needs: 'history',
    plant: (plot) => ({
      facts: without(plot.clean, plot.victim.productId),
      isFound: onVictim(plot),
    }),
  },
  appeared: {
    needs: 'history',
    plant({ clean, victim, chance, tools }) {
      const factor = chance.pick([1, 3, 8]);
      const own = clean.rows.filter(
        ({ row }) => row.kind === 'product' && row.productId === victim.productId,
      );
      const twin: Change = (row) => ({
        productId: 'NEW',
        label: 'Novum',
        ...times(row, () => factor),
      });
      const { rows } = changeRows({ ...clean, rows: own }, twin, tools);
      return {
        facts: { ...clean, rows: [...clean.rows, ...rows] },
        isFound: ({ productId }) => productId === 'NEW',
      };
    },
  },
  'repeated year': {
    needs: 'history',
    // Both years are made 10% lower, so that the repeat moves DID enough to count.
    plant({ clean, previous, tools }) {
      const lower = changeRows(previous, (row) => times(row, () => 0.9), tools);
      const { rows } = changeRows(lower, () => ({ year: clean.year }), tools);
      return { facts: { ...clean, rows }, previous: lower, isFound: withCode('year_repeated') };
    },
  },
  'population in thousands': {
    plant({ clean, chance }) {
      const sector = chance.pick([null, 'PUB', 'PRI']);
      const populations = clean.basis.populations.map((line) =>
        sector && line.sector && line.sector !== sector
          ? line
          : { ...line, population: Math.round(line.population / 1000) },
      );
      return {
        facts: { ...clean, basis: plainBasis(populations) },
        isFound: withCode('population_thousands'),
      };
    },
  },
  'total outside 5 to 60': {
    plant({ clean, chance }) {
      const factor = chance.pick([0.1, 0.2, 5, 10]);
      const populations = clean.basis.populations.map((line) => ({
        ...line,
        population: line.population * factor,
      }));
      return {
        facts: { ...clean, basis: plainBasis(populations) },
        isFound: withCode('total_outside'),
      };
    },
  },
  'step over 30%': {
    needs: 'history',
    plant({ clean, chance, tools }) {
      const factor = chance.pick([0.4, 0.55, 1.6, 2]);
      return {
        facts: changeRows(clean, (row) => times(row, () => factor), tools),
        isFound: withCode('total_step'),
      };
    },
  },
};
