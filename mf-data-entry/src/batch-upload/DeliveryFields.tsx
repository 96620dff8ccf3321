import { Field } from '@amc-portal/shared-sdk/ui';
import { Checkbox, Flex, Typography } from 'antd';
import type { ReactElement } from 'react';
import { MonthRangeInput } from '../sources/MonthRangeInput';
import { SourceSelect } from '../sources/SourceSelect';
import { useIsSaving, type UploadChoices } from './api';
import { useTexts } from './texts';
import { useUploadScope } from './useUploadScope';

interface DeliveryFieldsProps {
  choices: UploadChoices;
  isSourceFixed?: boolean;
  onChoose: (change: UploadChoices) => void;
}

/** Who sent the file, and for which months. */
export function DeliveryFields({
  choices,
  isSourceFixed = false,
  onChoose,
}: DeliveryFieldsProps): ReactElement {
  const t = useTexts();
  const { country, scope } = useUploadScope();
  const isSaving = useIsSaving();
  const isAsListed = choices.months === 'as_listed';

  return (
    <Flex wrap gap={16} align="flex-start">
      <Field label={t('delivery.source')} width={360}>
        {(id) => (
          <>
            <SourceSelect
              {...{ id, country }}
              isClearable
              disabled={isSaving || isSourceFixed}
              value={choices.source}
              onChange={(source) => onChoose({ source })}
            />
            <Typography.Text type="secondary">{t('delivery.sourceHint')}</Typography.Text>
          </>
        )}
      </Field>
      <Field label={t('delivery.months')} width={460}>
        {(id) => (
          <>
            <MonthRangeInput
              id={id}
              year={scope.year}
              disabled={isSaving || !country || isAsListed}
              value={isAsListed ? undefined : choices.months}
              onChange={(months) => onChoose({ months })}
            />
            <Typography.Text type="secondary">{t('delivery.monthsHint')}</Typography.Text>
            <Checkbox
              checked={isAsListed}
              disabled={isSaving || !country}
              onChange={({ target }) =>
                onChoose({ months: target.checked ? 'as_listed' : undefined })
              }
            >
              {t('delivery.asListed')}
            </Checkbox>
          </>
        )}
      </Field>
    </Flex>
  );
}
