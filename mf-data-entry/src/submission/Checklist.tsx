import { useCan, useFormat } from '@amc-portal/shared-sdk';
import type { SubmissionDetail } from '@amc-portal/shared-sdk/contract';
import { PopulationForm, Section, useCauseTitle } from '@amc-portal/shared-sdk/ui';
import { Flex, Typography } from 'antd';
import type { ReactElement } from 'react';
import { AddData } from './AddData';
import { Check } from './Check';
import { PageLink } from './PageLink';
import { SkippedCheck } from './SkippedCheck';
import { useTexts } from './texts';

interface Props {
  submission: SubmissionDetail;
}

function DataCheck({ submission }: Props): ReactElement {
  const t = useTexts();
  const { country, year, rows, checklist } = submission;
  const { incomplete_entries: drafts, has_example_data: hasExamples } = checklist;
  const lacksMonths =
    checklist.reason_needed_for.includes('part_year') && submission.actions.includes('submit');
  return (
    <Check
      title={t('checklist.data')}
      isMissing={checklist.obstacles.some((one) => one !== 'population_missing')}
      hasWarning={drafts > 0 || hasExamples || lacksMonths}
    >
      <span>{t('checklist.rows', { count: rows })}</span>
      {rows === 0 && (
        <Flex wrap gap={8}>
          <AddData country={country} year={year} />
        </Flex>
      )}
      {checklist.obstacles.includes('negative') && <span>{t('checklist.negative')}</span>}
      {lacksMonths && <span>{t('checklist.partYear')}</span>}
      {hasExamples && <span>{t('checklist.example')}</span>}
      {drafts > 0 && (
        <>
          <span>{t('checklist.incomplete', { count: drafts })}</span>
          <PageLink page="entries" view={{ country, year, state: 'incomplete' }}>
            {t('checklist.seeDrafts')}
          </PageLink>
        </>
      )}
    </Check>
  );
}

function DenominatorCheck({ submission }: Props): ReactElement {
  const t = useTexts();
  const format = useFormat();
  const canAdd = useCan()('add_totalpopulation');
  const { country, year, checklist, is_population_missing: isMissing } = submission;
  const provinces = checklist.provinces_without_population;
  const lines = checklist.denominators.map(({ sector, level, population, ...shares }) => {
    const stratum = { sector: t(`sectors.${sector}`), level: t(`levels.${level}`) };
    if (population === null) return t('checklist.noDenominator', stratum);
    const share = shares.market_coverage * shares.province_share;
    const people = { ...stratum, population: Math.round(population) };
    return share < 1
      ? t('checklist.narrowed', {
          ...people,
          share: format.share(share),
          whole: Math.round(population / share),
        })
      : t('checklist.denominator', people);
  });
  return (
    <Check
      title={t('checklist.denominators')}
      isMissing={isMissing}
      hasWarning={checklist.has_population_jump}
    >
      {lines.map((line) => (
        <span key={line}>{line}</span>
      ))}
      {lines.length === 0 && <span>{t('checklist.noneNeeded')}</span>}
      {checklist.has_population_jump && <span>{t('checklist.jump')}</span>}
      {provinces.length > 0 && <span>{t('checklist.provinces', { year, provinces })}</span>}
      {isMissing && canAdd && provinces.length === 0 && (
        <PopulationForm key={`${country} ${year}`} country={country} years={[year]} />
      )}
      {isMissing && !canAdd && <span>{t('checklist.askOthers')}</span>}
      <PageLink page="populations" view={{ country }}>
        {t('checklist.seePopulations')}
      </PageLink>
    </Check>
  );
}

function WarningCheck({ submission: { country, year, checklist } }: Props): ReactElement {
  const t = useTexts();
  const format = useFormat();
  const titleOf = useCauseTitle();
  const lines = [
    ...checklist.left_out.map(({ code, rows: count, share }) =>
      share === null
        ? t('checklist.leftOut', { cause: titleOf(code), count })
        : t('checklist.leftOutShare', {
            cause: titleOf(code),
            count,
            share: format.missingShare(share),
          }),
    ),
    // The months stand at the top of the page.
    ...checklist.upload_warnings
      .filter(({ code }) => code !== 'part_year')
      .map(({ code, count }) => t('checklist.inFiles', { cause: titleOf(code), count })),
  ];
  return (
    <Check title={t('checklist.warnings')} hasWarning={lines.length > 0}>
      {lines.map((line) => (
        <span key={line}>{line}</span>
      ))}
      {lines.length === 0 ? (
        <span>{t('checklist.noWarnings')}</span>
      ) : (
        <>
          <Typography.Text type="secondary">{t('checklist.warningsAllow')}</Typography.Text>
          <PageLink page="rows" view={{ country, year }}>
            {t('checklist.seeRows')}
          </PageLink>
        </>
      )}
    </Check>
  );
}

export function Checklist(props: Props): ReactElement {
  const t = useTexts();
  return (
    <Section title={t('checklist.title')}>
      <DataCheck {...props} />
      <DenominatorCheck {...props} />
      <SkippedCheck checklist={props.submission.checklist} />
      <WarningCheck {...props} />
    </Section>
  );
}
