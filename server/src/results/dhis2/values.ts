import { isPartYear, listMonths, WHOLE_YEAR } from '@amc-portal/amc-core';
import { monthsOfFigure } from '../../consumption';
import type { Translator } from '../../platform';
import type { VisibleSubmission } from '../charts/visibleSubmissions';
import { MONTH_ELEMENTS, YEAR_ELEMENTS } from './elements';
import type { Element, MonthFigures, YearFigures } from './elements';

interface DataValue {
  dataElement: string;
  period: string;
  orgUnit: string;
  value: string;
  comment?: string;
  deleted?: true;
}

interface ExportedYear {
  submission: VisibleSubmission;
  figures: YearFigures;
  /** Twelve, or none where the year was not reported by month. */
  months: MonthFigures[];
}

const UNREPORTED: MonthFigures = { ddd: null, did: null, aware: [], lacks_source: false };

// DHIS2 takes no exponent.
const NUMBER = new Intl.NumberFormat('en', {
  useGrouping: false,
  maximumFractionDigits: 9,
  signDisplay: 'negative',
});

/** Every element in every period, so that nothing of an earlier import outlives this one. */
export function toDataValues(
  { submission, figures, months }: ExportedYear,
  orgUnit: string,
  t: Translator,
): DataValue[] {
  const { year, index_year, edition_id } = submission;

  function valuesOf<Figures>(
    elements: Element<Figures>[],
    own: Figures,
    period: string,
    caveat: string | false,
  ): DataValue[] {
    const comment = [
      !figures.isApproved && t('dhis2_draft'),
      submission.has_example_data === 1 && t('dhis2_example_data'),
      caveat,
      t('dhis2_edition', { year: String(index_year), edition: String(edition_id) }),
    ]
      .filter(Boolean)
      .join(' ');
    return elements.map(({ id, valueOf }) => {
      const value = valueOf(own);
      return {
        dataElement: id,
        period,
        orgUnit,
        ...(value === null
          ? { value: '', deleted: true }
          : { value: NUMBER.format(value), comment }),
      };
    });
  }

  const counted = figures.lines.filter(({ leftOut }) => !leftOut);
  const reported = monthsOfFigure(counted).months;
  const partYear =
    reported.length < 12
      ? t('dhis2_part_year', { months: reported.join(', ') })
      : t('dhis2_some_months_lack');
  return [
    ...valuesOf(YEAR_ELEMENTS, figures, String(year), isPartYear(counted) && partYear),
    ...listMonths(WHOLE_YEAR).flatMap((month) => {
      const own = months[month - 1] ?? UNREPORTED;
      const period = `${year}${String(month).padStart(2, '0')}`;
      return valuesOf(MONTH_ELEMENTS, own, period, own.lacks_source && t('dhis2_source_lacks'));
    }),
  ];
}
