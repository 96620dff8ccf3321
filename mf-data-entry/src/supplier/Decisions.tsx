import { LEVELS, SECTORS, type Level, type Sector } from '@amc-portal/amc-core';
import type { WaitingReport } from '@amc-portal/shared-sdk/contract';
import { FormDialog } from '@amc-portal/shared-sdk/ui';
import { Button, Form, Input, Select } from 'antd';
import { useState, type ReactElement } from 'react';
import { useTexts as useUploadTexts } from '../batch-upload/texts';
import { useDecision } from './api';
import { useTexts } from './texts';

interface DecisionProps {
  report: WaitingReport;
}

export function SendBack({ report: { id, source } }: DecisionProps): ReactElement {
  const t = useTexts();
  const [isOpen, setIsOpen] = useState(false);
  const sendBack = useDecision('POST sources/waiting-return/{id}/');
  return (
    <>
      <Button onClick={() => setIsOpen(true)}>{t('sendBack')}</Button>
      {isOpen && (
        <FormDialog<{ reason: string }>
          title={t('sendBackTo', { name: source || '-' })}
          saveLabel={t('sendBack')}
          onSave={(body) => sendBack.mutateAsync({ params: { id }, body })}
          onClose={() => setIsOpen(false)}
        >
          <Form.Item
            name="reason"
            label={t('reason')}
            extra={t('reasonHint')}
            rules={[{ required: true, whitespace: true }]}
          >
            <Input.TextArea autoFocus rows={4} maxLength={2000} />
          </Form.Item>
        </FormDialog>
      )}
    </>
  );
}

/** One press, unless the source has no recent delivery to take the sector and level from. */
export function AcceptNil({ report: { id } }: DecisionProps): ReactElement {
  const t = useTexts();
  const codes = useUploadTexts();
  const [isAsking, setIsAsking] = useState(false);
  const accept = useDecision('POST sources/waiting-accept/{id}/');
  const tryAsUsual = (): void =>
    accept.mutate(
      { params: { id }, body: {} },
      { onError: ({ code }) => setIsAsking(code === 'nil_report_needs_stratum') },
    );
  return (
    <>
      <Button type="primary" loading={accept.isPending} onClick={tryAsUsual}>
        {t('accept')}
      </Button>
      {isAsking && (
        <FormDialog<{ sector: Sector; level: Level }>
          title={t('nil')}
          saveLabel={t('accept')}
          onSave={(body) => accept.mutateAsync({ params: { id }, body })}
          onClose={() => setIsAsking(false)}
        >
          <Form.Item name="sector" label={codes('scope.sector')} rules={[{ required: true }]}>
            <Select
              options={SECTORS.map((value) => ({ value, label: codes(`sectors.${value}`) }))}
            />
          </Form.Item>
          <Form.Item name="level" label={codes('scope.level')} rules={[{ required: true }]}>
            <Select options={LEVELS.map((value) => ({ value, label: codes(`levels.${value}`) }))} />
          </Form.Item>
        </FormDialog>
      )}
    </>
  );
}
