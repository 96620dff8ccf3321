import { isDddMapping, MAPPING_FIELDS, type MappingField } from '@amc-portal/amc-core';
import type { TableInspection, TableMapping } from '@amc-portal/shared-sdk/contract';
import { Collapse, Radio } from 'antd';
import { useState, type ReactElement } from 'react';
import { FOREIGN_TO, IN_PERIOD_COLUMNS, withContent, type TableContent } from './editMapping';
import { FieldRow } from './FieldRow';
import { FilterEditor } from './FilterEditor';
import { MappingRow } from './MappingRow';
import { SettingRow, SETTINGS, type Setting } from './SettingRow';
import { useTexts } from './texts';

type Question = MappingField | Setting;

const CONTENTS = ['products', 'ddd'] as const;
const ESSENTIAL: Record<TableContent, Question[]> = {
  products: [
    ...(['LABEL', 'INGREDIENTS', 'QUANTITY', 'UNIT', 'quantity_unit'] as const),
    ...(['PERIOD', 'YEAR', 'SECTOR', 'LEVEL'] as const),
  ],
  ddd: ['ATC5', 'DDD', 'ROUTE_ADMIN', 'PERIOD', 'YEAR', 'SECTOR', 'LEVEL'],
};
/** Until these have columns, the server takes the table for one of products, and asks for a label. */
const NEEDED_FOR_DDD: Question[] = ['ATC5', 'DDD'];

function isSetting(question: Question): question is Setting {
  return SETTINGS.some((setting) => setting === question);
}

/** Empty where the mapping leaves the question open. */
function answerOf(mapping: TableMapping | null, question: Question): string {
  const answer = isSetting(question)
    ? mapping?.[question]
    : (mapping?.columns[question] ?? mapping?.constants[question]);
  return String(answer || '');
}

interface MappingFieldsProps {
  inspection: TableInspection;
  /** What the server last found to be lacking. */
  missing: string[];
  mapping: TableMapping;
  onChange: (mapping: TableMapping) => void;
}

export function MappingFields({
  inspection,
  missing,
  mapping,
  onChange,
}: MappingFieldsProps): ReactElement {
  const t = useTexts();
  const edit = { headers: inspection.headers.filter(Boolean), mapping, onChange };
  const [content, setContent] = useState<TableContent>(isDddMapping(mapping) ? 'ddd' : 'products');
  const isNeeded = (question: Question): boolean =>
    missing.includes(question) ||
    (content === 'ddd' && missing.includes('LABEL') && NEEDED_FOR_DDD.includes(question));
  // Nothing that was proposed, or that is needed, is folded away.
  const isInSight = (question: Question): boolean =>
    ESSENTIAL[content].includes(question) ||
    isNeeded(question) ||
    question === 'period_sheets' ||
    answerOf(inspection.mapping, question) !== '';
  const asked = [...new Set([...ESSENTIAL[content], ...SETTINGS, ...MAPPING_FIELDS])]
    .filter((question) => !(mapping.period_columns && IN_PERIOD_COLUMNS.includes(question)))
    .filter(
      (question) =>
        question !== 'period_sheets' || inspection.sheets.length > 1 || mapping.period_sheets,
    )
    .filter((question) => !FOREIGN_TO[content].includes(question) || answerOf(mapping, question));

  function renderRow(question: Question): ReactElement {
    const answer = answerOf(mapping, question);
    const isAsProposed = answer === answerOf(inspection.mapping, question);
    const note = {
      reason: isAsProposed ? inspection.reasons.find(({ field }) => field === question) : undefined,
      isMissing: answer === '' && isNeeded(question),
    };
    return isSetting(question) ? (
      <SettingRow key={question} setting={question} {...edit} {...note} />
    ) : (
      <FieldRow key={question} field={question} {...edit} {...note} />
    );
  }

  const rare = asked.filter((question) => !isInSight(question));
  return (
    <div>
      <MappingRow title={t('content.title')}>
        <Radio.Group
          aria-label={t('content.title')}
          value={content}
          options={CONTENTS.map((value) => ({ value, label: t(`content.${value}`) }))}
          onChange={({ target }) => {
            setContent(target.value as TableContent);
            onChange(withContent(mapping, target.value as TableContent));
          }}
        />
      </MappingRow>
      {asked.filter(isInSight).map(renderRow)}
      <FilterEditor
        {...{ inspection, mapping, onChange }}
        reason={
          mapping.filters === inspection.mapping?.filters
            ? inspection.reasons.find(({ field }) => field === 'filters')
            : undefined
        }
      />
      <Collapse
        size="small"
        bordered={false}
        items={[{ key: 'rare', label: t('moreFields'), children: rare.map(renderRow) }]}
      />
    </div>
  );
}
