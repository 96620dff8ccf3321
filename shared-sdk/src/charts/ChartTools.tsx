import { DownloadOutlined } from '@ant-design/icons';
import { Button, Dropdown, Flex, Segmented } from 'antd';
import type { ReactElement } from 'react';
import { useTexts } from './texts';

export type ChartView = 'chart' | 'table';

interface ChartToolsProps {
  title: string;
  view: ChartView;
  onViewChange: (view: ChartView) => void;
  onSaveCsv: () => void;
  onSavePng: () => void;
}

export function ChartTools(props: ChartToolsProps): ReactElement {
  const { title, view, onViewChange, onSaveCsv, onSavePng } = props;
  const t = useTexts();
  const items = [
    { key: 'png', label: t('savePng'), onClick: onSavePng, disabled: view !== 'chart' },
    { key: 'csv', label: t('saveCsv'), onClick: onSaveCsv },
  ];
  return (
    <Flex gap={8}>
      <Segmented<ChartView>
        aria-label={t('viewOf', { title })}
        value={view}
        onChange={onViewChange}
        options={[
          { value: 'chart', label: t('chart') },
          { value: 'table', label: t('table') },
        ]}
      />
      <Dropdown trigger={['click']} autoFocus placement="bottomRight" menu={{ items }}>
        <Button aria-label={t('download', { title })} icon={<DownloadOutlined aria-hidden />} />
      </Dropdown>
    </Flex>
  );
}
