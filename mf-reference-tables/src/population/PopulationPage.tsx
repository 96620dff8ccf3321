import type { TableRecord } from '@amc-portal/shared-sdk/contract';
import { Page, useViewState } from '@amc-portal/shared-sdk/ui';
import { Alert, Button, Flex, Tag } from 'antd';
import { useState, type ReactElement } from 'react';
import { useMay } from '../tables/api';
import { RecordDialog } from '../tables/RecordDialog';
import { TableView } from '../tables/TableView';
import { useTexts } from '../texts';
import { useGaps, type Gap } from './api';

export function PopulationPage(): ReactElement {
  const t = useTexts();
  const may = useMay('population');
  const [{ country }] = useViewState('country');
  const gaps = useGaps(country);
  const [filled, setFilled] = useState<Gap>();

  const remarks = ({ is_locked, jump }: TableRecord): ReactElement => (
    <Flex wrap gap={4}>
      {is_locked && <Tag>{t('population.locked')}</Tag>}
      {jump !== null && (
        <Tag color="orange" style={{ color: 'inherit' }}>
          {t('population.jump', { change: jump })}
        </Tag>
      )}
    </Flex>
  );

  return (
    <Page title={t('tables.population')} purpose={t('purposes.population')}>
      {gaps.length > 0 && (
        <Alert
          type="warning"
          showIcon
          title={t('population.gaps')}
          description={
            <Flex wrap gap={8}>
              {gaps.map((gap) => (
                <Button
                  key={gap.country + gap.year}
                  size="small"
                  disabled={!may('add')}
                  onClick={() => setFilled(gap)}
                >
                  {t('population.addFor', { ...gap })}
                </Button>
              ))}
            </Flex>
          }
        />
      )}
      <TableView
        table="population"
        moreColumns={[{ key: 'remarks', title: t('population.remarks'), render: remarks }]}
      />
      {filled && (
        <RecordDialog
          table="population"
          defaults={{ ...filled }}
          onClose={() => setFilled(undefined)}
        />
      )}
    </Page>
  );
}
