import { useFormat, type ApiFailure } from '@amc-portal/shared-sdk';
import type { Finding } from '@amc-portal/shared-sdk/contract';
import { Field } from '@amc-portal/shared-sdk/ui';
import { Button, Flex, Radio, Select } from 'antd';
import { useState, type ReactElement } from 'react';
import { lacksAnEnd, MonthRangeInput } from '../../sources/MonthRangeInput';
import { SourceSelect } from '../../sources/SourceSelect';
import { isReaderQuestion } from '../answers';
import { useIsSaving } from '../api';
import { useTexts } from '../texts';
import { Offer } from './Offer';
import type { RemedyProps } from './remedyProps';

const EARLIEST_INDEX = 1990;
const WRAPPING_BUTTON = {
  height: 'auto',
  minHeight: 32,
  paddingBlock: 4,
  whiteSpace: 'normal',
} as const;

interface QuestionProps extends RemedyProps {
  /** Absent where the server has not asked, or no longer does. */
  finding?: Finding;
}

export function SourceQuestion({ upload, onChoose }: QuestionProps): ReactElement {
  const t = useTexts();
  return (
    <Offer type="info" title={t('questions.source.title')} text={t('questions.source.text')}>
      <Field label={t('questions.source.label')} width={360}>
        {(id) => (
          <SourceSelect
            id={id}
            country={upload.country}
            onChange={(source) => onChoose({ source })}
          />
        )}
      </Field>
    </Offer>
  );
}

function MonthsQuestion({ upload, finding, onChoose }: QuestionProps): ReactElement | null {
  const t = useTexts();
  const format = useFormat();
  const [range, setRange] = useState<string>();
  if (!finding) return null;

  return (
    <Offer type="info" title={t('questions.months.title')} text={finding.message}>
      <Flex wrap gap={8}>
        {finding.choices?.map((months) => (
          <Button key={months} style={WRAPPING_BUTTON} onClick={() => onChoose({ months })}>
            {months === 'as_listed'
              ? t('delivery.asListed')
              : t('questions.months.range', { months: format.period(months) })}
          </Button>
        ))}
      </Flex>
      <Field label={t('questions.months.other')} width={460}>
        {(id) => (
          <MonthRangeInput
            id={id}
            year={upload.choices.year}
            value={range}
            onChange={(months) =>
              !months || lacksAnEnd(months) ? setRange(months) : onChoose({ months })
            }
          />
        )}
      </Field>
    </Offer>
  );
}

function IndexQuestion({ upload, finding, onChoose }: QuestionProps): ReactElement {
  const t = useTexts();
  const isSaving = useIsSaving();
  const answer = upload.choices.atc_version;
  const thisYear = new Date().getFullYear();
  const years = Array.from({ length: thisYear - EARLIEST_INDEX + 1 }, (_, back) => thisYear - back);
  const title = t('questions.atc_version.title');

  return (
    <Offer type="info" title={title} text={finding?.message ?? t('questions.atc_version.text')}>
      <Radio.Group
        vertical
        aria-label={title}
        disabled={isSaving}
        value={answer}
        options={(['current', 'each_year'] as const).map((value) => ({
          value,
          label: t(`questions.atc_version.${value}`),
        }))}
        onChange={({ target }) => onChoose({ atc_version: target.value as typeof answer })}
      />
      <Field label={t('questions.atc_version.year')} width={240}>
        {(id) => (
          <Select
            id={id}
            showSearch
            disabled={isSaving}
            value={typeof answer === 'number' ? String(answer) : undefined}
            options={years.map((year) => ({ value: String(year) }))}
            onChange={(year) => onChoose({ atc_version: Number(year) })}
          />
        )}
      </Field>
    </Offer>
  );
}

/**
 * A question for each upload field that answers a finding `answer_needed`. One whose answer has no
 * field at the top of the page stays in sight, so that the answer can be changed.
 */
const QUESTIONS = [
  { field: 'source', Question: SourceQuestion, staysInSight: false },
  { field: 'months', Question: MonthsQuestion, staysInSight: false },
  { field: 'atc_version', Question: IndexQuestion, staysInSight: true },
] as const;

export function isQuestion(finding: Finding): boolean {
  return isReaderQuestion(finding) || QUESTIONS.some(({ field }) => field === finding.field);
}

/** Nothing is wrong with the file so far: it only leaves open what the page can ask. */
export function asksOnly({ findings = [] }: ApiFailure): boolean {
  const errors = findings.filter(({ severity }) => severity === 'error');
  return (
    errors.some(isQuestion) &&
    errors.every((one) => isQuestion(one) || one.code === 'label_unknown')
  );
}

export function Questions(props: RemedyProps): ReactElement {
  return (
    <>
      {QUESTIONS.map(({ field, Question, staysInSight }) => {
        const finding = props.error?.findings?.find((one) => one.field === field);
        const isShown = finding ?? (staysInSight && props.upload.choices[field] !== undefined);
        return isShown && <Question key={field} {...props} finding={finding} />;
      })}
    </>
  );
}
