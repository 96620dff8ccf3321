import { useFormat } from '@amc-portal/shared-sdk';
import type { SubmissionDetail } from '@amc-portal/shared-sdk/contract';
import { Section } from '@amc-portal/shared-sdk/ui';
import { Flex } from 'antd';
import type { ReactElement } from 'react';
import { SourceReports } from '../sources/SourceReports';
import { PageLink } from './PageLink';
import { useTexts } from './texts';

const MONTHS_PER_YEAR = 12;

/** The months, market, provinces and sources behind the year's figures. */
export function Covered({ submission }: { submission: SubmissionDetail }): ReactElement {
  const t = useTexts();
  const format = useFormat();
  const { country, year, checklist } = submission;
  const { months, estimated_share: estimated } = submission.figures;
  const isPartYear = months.length < MONTHS_PER_YEAR;
  const isSourceShort = checklist.part_years.length > 0 || Boolean(estimated);
  const ofWholeYear = isSourceShort ? 'covered.someLack' : 'covered.wholeYear';

  const shares = checklist.denominators.flatMap((one) => {
    const stratum = { sector: t(`sectors.${one.sector}`), level: t(`levels.${one.level}`) };
    return (['market_coverage', 'province_share'] as const)
      .filter((name) => one[name] < 1)
      .map((name) => t(`covered.${name}`, { ...stratum, share: format.share(one[name]) }));
  });
  const lines = [
    ...(months.length > 0
      ? [t(isPartYear ? 'covered.partYear' : ofWholeYear, { months: format.months(months, year) })]
      : []),
    ...(estimated ? [t('covered.estimated', { share: format.missingShare(estimated) })] : []),
    ...shares,
  ];
  return (
    <Section
      title={t('covered.title')}
      tools={
        <PageLink page="sources" view={{ country, year }}>
          {t('covered.seeSources')}
        </PageLink>
      }
    >
      <Flex vertical gap={4}>
        {lines.map((line) => (
          <span key={line}>{line}</span>
        ))}
      </Flex>
      <SourceReports reports={checklist.sources} />
    </Section>
  );
}
