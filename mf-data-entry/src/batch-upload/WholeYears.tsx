import { useFormat } from '@amc-portal/shared-sdk';
import type { Headline, UploadTotal } from '@amc-portal/shared-sdk/contract';
import { DataTable, HeadlineDid, Term } from '@amc-portal/shared-sdk/ui';
import type { ReactElement } from 'react';
import { Part } from './Part';
import { useTexts } from './texts';

const YEARS_PER_PAGE = 5;

interface Line {
  year: number;
  moment: 'before' | 'after';
  figures: Headline;
}

/** Each year before and after the upload, where the file's own figures do not tell that already. */
export function WholeYears({ totals }: { totals: UploadTotal[] }): ReactElement | null {
  const t = useTexts();
  const format = useFormat();
  const lines = totals.flatMap(({ year, ddd, year_before, year_after }): Line[] => {
    const after: Line = { year, moment: 'after', figures: year_after };
    if (year_before) return [{ year, moment: 'before', figures: year_before }, after];
    return format.ddd(year_after.ddd ?? 0) === format.ddd(ddd) ? [] : [after];
  });
  if (lines.length === 0) return null;

  return (
    <Part title={t('wholeYear.title')}>
      <DataTable<Line>
        label={t('wholeYear.title')}
        rows={lines}
        pageSize={YEARS_PER_PAGE * 2}
        columns={[
          { title: t('year'), render: (_, { year, moment }) => t(`wholeYear.${moment}`, { year }) },
          {
            title: <Term name="did" />,
            align: 'end',
            render: (_, { figures }) => <HeadlineDid figures={figures} />,
          },
          {
            title: <Term name="ddd" />,
            align: 'end',
            render: (_, { figures }) => format.ddd(figures.ddd),
          },
          {
            title: <Term name="access" />,
            align: 'end',
            render: (_, { figures }) => format.share(figures.access_share),
          },
        ]}
      />
    </Part>
  );
}
