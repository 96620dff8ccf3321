import { idOf, MONTH_ELEMENTS, YEAR_ELEMENTS } from './elements';

const SETS = [
  { code: 'AMC_YEAR', name: 'AMC by year', periodType: 'Yearly', elements: YEAR_ELEMENTS },
  { code: 'AMC_MONTH', name: 'AMC by month', periodType: 'Monthly', elements: MONTH_ELEMENTS },
];

const SUMMED =
  'Defined daily doses as reported, from AMC Portal. Never add the element by year to the one by month.';
const UNSUMMED =
  'From AMC Portal. It holds for its own period and place, and must not be added up.';

/** No category combination is named, so DHIS2 takes its default, whose id differs between servers. */
export function toMetadata(orgUnit: string | undefined): object {
  return {
    dataElements: [...YEAR_ELEMENTS, ...MONTH_ELEMENTS].map(({ id, code, name, isSummed }) => ({
      id,
      code,
      name,
      shortName: name,
      description: isSummed ? SUMMED : UNSUMMED,
      domainType: 'AGGREGATE',
      // Returns can make any of them negative, which DHIS2's PERCENTAGE refuses.
      valueType: 'NUMBER',
      aggregationType: isSummed ? 'SUM' : 'NONE',
      zeroIsSignificant: true,
    })),
    dataSets: SETS.map(({ elements, ...set }) => ({
      ...set,
      id: idOf(set.code),
      shortName: set.name,
      // A year's figures may be sent before it has ended.
      openFuturePeriods: 1,
      dataSetElements: elements.map(({ id }) => ({
        dataSet: { id: idOf(set.code) },
        dataElement: { id },
      })),
      ...(orgUnit && { organisationUnits: [{ id: orgUnit }] }),
    })),
  };
}
