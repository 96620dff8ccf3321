import { MAPPING_FIELDS, type MappingField } from '@amc-portal/amc-core';
import type { TableInspection, TableMapping } from '@amc-portal/shared-sdk/contract';
import { Collapse } from 'antd';
import type { ReactElement } from 'react';
import { FieldRow } from './FieldRow';
import { SettingRow, SETTINGS, type Setting } from './SettingRow';
import { useTexts } from './texts';

type Question = MappingField | Setting;

const ESSENTIAL: Question[] = [
  'LABEL',
  'QUANTITY',
  'quantity_unit',
  'PERIOD',
  'YEAR',
  'SECTOR',
  'LEVEL',
];
const QUESTIONS = [...new Set([...ESSENTIAL, ...SETTINGS, ...MAPPING_FIELDS])];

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
  // Nothing that was proposed, or that is needed, is folded away.
  const isInSight = (question: Question): boolean =>
    ESSENTIAL.includes(question) ||
    missing.includes(question) ||
    answerOf(inspection.mapping, question) !== '';
  const asked = QUESTIONS.filter(
    (question) => !(mapping.period_columns && ['QUANTITY', 'PERIOD'].includes(question)),
  );

  function renderRow(question: Question): ReactElement {
    const answer = answerOf(mapping, question);
    const isAsProposed = answer === answerOf(inspection.mapping, question);
    const note = {
      reason: isAsProposed ? inspection.reasons.find(({ field }) => field === question) : undefined,
      isMissing: answer === '' && missing.includes(question),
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
      {asked.filter(isInSight).map(renderRow)}
      <Collapse
        size="small"
        bordered={false}
        items={[{ key: 'rare', label: t('moreFields'), children: rare.map(renderRow) }]}
      />
    </div>
  );
}
