import { LEVELS, SECTORS } from '@amc-portal/amc-core';
import { Radio } from 'antd';
import type { ReactElement } from 'react';
import { useIsSaving } from '../api';
import { useTexts } from '../texts';
import { Offer } from './Offer';
import type { RemedyProps } from './remedyProps';

/** Asks for what the file leaves open. A chosen sector or level shows in its field above. */
export function ReadingChoices({ upload, error, onChoose }: RemedyProps): ReactElement {
  const t = useTexts();
  const isSaving = useIsSaving();
  const findings = error?.findings ?? [];
  const lacks = (name: string): boolean =>
    findings.some(({ code, column }) => code === 'column_missing' && column === name);

  const questions = [
    {
      field: 'decimal_mark',
      isOpen:
        Boolean(error?.finding_counts?.number_ambiguous) ||
        error?.code === 'file_refused_for_mark' ||
        upload.choices.decimal_mark !== undefined,
      options: [
        { value: '.', label: t('reading.decimal_mark.point') },
        { value: ',', label: t('reading.decimal_mark.comma') },
      ],
    },
    {
      field: 'sector',
      isOpen: lacks('SECTOR'),
      options: SECTORS.map((value) => ({ value, label: t(`sectors.${value}`) })),
    },
    {
      field: 'level',
      isOpen: lacks('LEVEL'),
      options: LEVELS.map((value) => ({ value, label: t(`levels.${value}`) })),
    },
  ] as const;

  return (
    <>
      {questions
        .filter(({ isOpen }) => isOpen)
        .map(({ field, options }) => (
          <Offer
            key={field}
            type="info"
            title={t(`reading.${field}.title`)}
            text={t(`reading.${field}.text`)}
          >
            <Radio.Group
              aria-label={t(`reading.${field}.title`)}
              disabled={isSaving}
              options={[...options]}
              value={upload.choices[field]}
              onChange={({ target }) => onChoose({ [field]: target.value as string })}
            />
          </Offer>
        ))}
    </>
  );
}
