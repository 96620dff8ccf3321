import type { TypedProduct } from '@amc-portal/shared-sdk/contract';
import { Button, Card, Flex, Form, Typography } from 'antd';
import { useEffect, useState, type ReactElement } from 'react';
import { useReadLabels } from './api';
import { Proposal } from './Proposal';
import { READ_FIELDS, readPart } from './readFields';
import { useTexts } from './texts';

interface ReadLabelProps {
  country: string | undefined;
  onApplied: () => void;
}

/** Proposes the fields of the product form around it, from its label. */
export function ReadLabel({ country, onApplied }: ReadLabelProps): ReactElement {
  const t = useTexts();
  const form = Form.useFormInstance<TypedProduct>();
  const label = String(Form.useWatch('label', form) ?? '').trim();
  const read = useReadLabels();
  const [isApplied, setIsApplied] = useState(false);
  // A proposal holds only for the text that it was read from.
  const { reset } = read;
  useEffect(() => reset(), [label, country, reset]);
  const reading = read.data?.results[0];

  function ask(): void {
    setIsApplied(false);
    read.mutate({ body: { labels: [label], country } });
  }

  function apply(): void {
    if (!reading) return;
    const values = readPart(reading);
    form.setFields(READ_FIELDS.map((name) => ({ name, value: values[name], errors: [] })));
    setIsApplied(true);
    onApplied();
    const [doubt] = READ_FIELDS.filter((name) => reading.doubts.includes(name));
    if (doubt) form.focusField(doubt);
  }

  return (
    <Flex vertical gap={12} style={{ marginBlock: '-12px 24px' }}>
      <Flex wrap align="center" gap={12}>
        <Button disabled={label === ''} loading={read.isPending} onClick={ask}>
          {t('read.button')}
        </Button>
        <Typography.Text type="secondary">{t('read.hint')}</Typography.Text>
      </Flex>
      <div aria-live="polite">
        {reading && (
          <Card size="small" role="group" aria-label={t('read.proposal')}>
            <Flex vertical gap={12}>
              <Proposal reading={reading} />
              {reading.atc5 !== null && (
                <Flex wrap align="center" gap={12}>
                  <Button type={isApplied ? 'default' : 'primary'} onClick={apply}>
                    {t('read.apply')}
                  </Button>
                  <Typography.Text type="secondary">
                    {t(isApplied ? 'read.applied' : 'read.replaces')}
                  </Typography.Text>
                </Flex>
              )}
            </Flex>
          </Card>
        )}
      </div>
    </Flex>
  );
}
