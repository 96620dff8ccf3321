import { useFormat } from '@amc-portal/shared-sdk';
import type { Indicators } from '@amc-portal/shared-sdk/contract';
import { DataTable, QueryStates, Section, Term } from '@amc-portal/shared-sdk/ui';
import type { ReactElement } from 'react';
import { ALL_PARTS } from '../figure-coverage/useYearCoverage';
import { useIndicators } from '../dashboard/api';
import type { YearChartProps } from '../dashboard/useChartContext';
import { useTexts } from './texts';

export function Coverage({ view, total }: YearChartProps): ReactElement {
  const t = useTexts();
  const format = useFormat();
  return (
    <Section title={t('coverage.title')} description={t('coverage.description')}>
      <QueryStates query={useIndicators(view)}>
        {(indicators) => (
          <DataTable<Indicators['strata'][number]>
            label={t('coverage.title')}
            rows={indicators?.strata ?? []}
            columns={[
              {
                title: t('coverage.stratum'),
                render: (_, { sector, level }) =>
                  t('coverage.name', {
                    sector: t(`sectors.${sector}`),
                    level: t(`levels.${level}`),
                  }),
              },
              {
                title: t('coverage.population'),
                align: 'end',
                render: (_, { populations }) =>
                  populations.map(format.ddd).join(' / ') || format.ddd(null),
              },
              { title: <Term name="ddd" />, align: 'end', render: (_, { ddd }) => format.ddd(ddd) },
              { title: <Term name="did" />, align: 'end', render: (_, { did }) => format.did(did) },
              {
                title: t('coverage.share'),
                align: 'end',
                render: (_, { share }) => format.share(share),
              },
            ]}
          />
        )}
      </QueryStates>
      {total.coverage.length < ALL_PARTS && <strong>{t('coverage.partial')}</strong>}
    </Section>
  );
}
