import { useFormat } from '@amc-portal/shared-sdk';
import type { LabelResult } from '@amc-portal/shared-sdk/contract';
import { Flex, Typography } from 'antd';
import type { ReactElement } from 'react';
import { useTexts as useProductTexts } from '../products/texts';
import { READ_FIELDS } from './readFields';
import { Reasons } from './Reasons';
import { useTexts } from './texts';
import { VerdictTag } from './VerdictTag';

/** What was read from a label, how surely and why. */
export function Proposal({ reading }: { reading: LabelResult }): ReactElement {
  const t = useTexts();
  const productText = useProductTexts();
  const format = useFormat();
  const told = READ_FIELDS.filter(
    (name) => reading[name] !== null || reading.doubts.includes(name),
  );

  return (
    <Flex vertical gap={8}>
      <Flex wrap align="center" gap={8}>
        <VerdictTag reading={reading} />
        <strong>{reading.substance}</strong>
      </Flex>
      {reading.atc5 !== null && (
        <Flex component="dl" wrap gap="4px 24px" style={{ margin: 0 }}>
          {told.map((name) => {
            const value = reading[name];
            return (
              <div key={name}>
                <dt>
                  <Typography.Text type="secondary">
                    {productText(`fields.${name}`)}
                  </Typography.Text>
                </dt>
                <dd style={{ margin: 0 }}>
                  {typeof value === 'string' ? value : format.number(value)}{' '}
                  {reading.doubts.includes(name) && (
                    <Typography.Text type="warning">{t('doubt')}</Typography.Text>
                  )}
                </dd>
              </div>
            );
          })}
        </Flex>
      )}
      <Reasons reading={reading} />
    </Flex>
  );
}
