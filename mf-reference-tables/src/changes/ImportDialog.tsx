import type { AnyTable } from '@amc-portal/shared-sdk/table-calls';
import { ConfirmDialog, Field, FilePicker } from '@amc-portal/shared-sdk/ui';
import { Flex, Radio } from 'antd';
import { useState, type ReactElement } from 'react';
import { useTexts } from '../texts';
import { importing, useApply, usePreview } from './api';
import { ChangePreview } from './ChangePreview';
import { REVIEW_WIDTH } from './ReviewDialog';

interface ImportDialogProps {
  table: AnyTable | 'workbook';
  onClose: () => void;
}

export function ImportDialog({ table, onClose }: ImportDialogProps): ReactElement {
  const t = useTexts();
  const [{ file, mark, attempt }, setChoice] = useState<{
    file?: File;
    mark?: '.' | ',';
    attempt: number;
  }>({ attempt: 0 });
  const change = file && importing(table, file, mark);
  const preview = usePreview(change, attempt);
  const apply = useApply();
  const isWorkbook = table === 'workbook';

  return (
    <ConfirmDialog
      width={REVIEW_WIDTH}
      title={t(isWorkbook ? 'workbook.import' : 'import')}
      confirmLabel={t('review.apply')}
      isDestructive={false}
      isDisabled={!preview.data}
      onConfirm={() => change && apply(change)}
      onClose={onClose}
    >
      <Flex vertical gap={16}>
        <Field label={t('review.file')}>
          {(id) => (
            <FilePicker
              id={id}
              file={file}
              extensions={[
                '.xlsx',
                '.xlsm',
                ...(isWorkbook ? [] : ['.csv', '.txt', '.xls', '.ods']),
              ]}
              hint={t(isWorkbook ? 'workbook.hint' : 'review.tableHint')}
              onChange={(chosen) => setChoice({ file: chosen, attempt: attempt + 1 })}
              onRefuse={() => setChoice({ attempt })}
            />
          )}
        </Field>
        {!isWorkbook && (mark ?? preview.error?.finding_counts?.number_ambiguous) && (
          <Radio.Group
            aria-label={t('review.decimalMark')}
            value={mark}
            options={[
              { value: '.', label: t('review.point') },
              { value: ',', label: t('review.comma') },
            ]}
            onChange={({ target }) =>
              setChoice({ file, mark: target.value as '.' | ',', attempt: attempt + 1 })
            }
          />
        )}
        {file && <ChangePreview preview={preview} />}
      </Flex>
    </ConfirmDialog>
  );
}
