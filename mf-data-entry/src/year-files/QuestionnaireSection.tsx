import { useFormat } from '@amc-portal/shared-sdk';
import type { Questionnaire, QuestionnaireAnswer } from '@amc-portal/shared-sdk/contract';
import { DataTable, Section } from '@amc-portal/shared-sdk/ui';
import { Flex, Typography, type TableColumnsType } from 'antd';
import type { ReactElement } from 'react';
import { useTexts as useSourceTexts } from '../sources/texts';
import { useWording } from '../sources/useWording';
import { PageLink } from '../submission/PageLink';
import type { WhichYear } from './api';
import { useTexts } from './texts';

export function isAnswered(answer: QuestionnaireAnswer): boolean {
  const { source_kinds, population_share, volume_band } = answer;
  return !source_kinds.includes(null) && population_share !== null && volume_band !== null;
}

export function QuestionnaireSection({
  questionnaire,
  ...view
}: WhichYear & { questionnaire: Questionnaire }): ReactElement {
  const t = useTexts();
  const sourceTexts = useSourceTexts();
  const wording = useWording();
  const format = useFormat();
  const { answers, national_population } = questionnaire;
  const open = t('questionnaire.open');

  const columns: TableColumnsType<QuestionnaireAnswer> = [
    {
      title: t('questionnaire.class'),
      render: (_, { am_class, atc_classes }) => (
        <>
          {t(`classes.${am_class}`)} <bdi>({atc_classes.join(', ')})</bdi>
        </>
      ),
    },
    { title: t('questionnaire.stratum'), render: (_, answer) => wording.stratum(answer) },
    {
      title: t('questionnaire.kinds'),
      render: (_, { source_kinds }) =>
        source_kinds.map((kind) => (kind ? sourceTexts(`kinds.${kind}`) : open)).join(' · '),
    },
    {
      title: t('questionnaire.months'),
      render: (_, { months }) => format.months(months, view.year),
    },
    {
      title: t('questionnaire.population'),
      align: 'end',
      render: (_, { population }) =>
        population === null ? open : format.number(Math.round(population)),
    },
    {
      title: t('questionnaire.populationShare'),
      align: 'end',
      render: (_, { population_share: share }) => (share === null ? open : format.share(share)),
    },
    {
      title: t('questionnaire.volume'),
      render: (_, { volume_band: band }) =>
        band ? t(band.from > 0 ? 'questionnaire.band' : 'questionnaire.below', band) : open,
    },
  ];

  return (
    <Section title={t('questionnaire.title')} description={t('questionnaire.about')}>
      <DataTable label={t('questionnaire.title')} columns={columns} rows={answers} />
      <Typography.Text type="secondary">
        {t('questionnaire.covered')}{' '}
        {national_population !== null &&
          t('questionnaire.national', { population: format.number(national_population) })}
      </Typography.Text>
      {!answers.every(isAnswered) && (
        <Flex wrap gap="4px 16px">
          <PageLink page="sources" view={view}>
            {t('questionnaire.toSources')}
          </PageLink>
          {answers.some(({ population_share }) => population_share === null) && (
            <PageLink page="populations" view={view}>
              {t('questionnaire.toPopulations')}
            </PageLink>
          )}
        </Flex>
      )}
    </Section>
  );
}
