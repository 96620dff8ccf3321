import { Collapse, Flex, Skeleton } from 'antd';
import { Suspense, type ReactElement } from 'react';
import { EncodingSelect } from '../lines/EncodingSelect';
import { FileLinesGrid } from '../lines/LinesGrid';
import type { RemedyProps } from './remedies/remedyProps';
import { useTexts } from './texts';

/** An `.xls` may be text under another name. */
const NEVER_TEXT = /\.(xlsx|xlsm|ods)$/i;

export function FileAsRead({ upload, onChoose }: RemedyProps): ReactElement {
  const t = useTexts();
  const { encoding } = upload.choices;
  const children = (
    <Suspense fallback={<Skeleton active title={false} />}>
      <Flex vertical gap={12}>
        {!NEVER_TEXT.test(upload.file.name) && (
          <EncodingSelect chosen={encoding} onChange={(next) => onChoose({ encoding: next })} />
        )}
        <FileLinesGrid upload={upload} />
      </Flex>
    </Suspense>
  );
  return (
    <Collapse
      size="small"
      bordered={false}
      defaultActiveKey={encoding ? ['file'] : []}
      items={[{ key: 'file', label: t('preview.asRead'), children }]}
    />
  );
}
