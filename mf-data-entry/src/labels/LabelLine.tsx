import type { Reference, ReferenceTables } from '@amc-portal/amc-core';
import { useFormat } from '@amc-portal/shared-sdk';
import { Button, Flex, Form, theme, Typography } from 'antd';
import {
  memo,
  useEffect,
  useEffectEvent,
  useId,
  useState,
  type CSSProperties,
  type ReactElement,
  type RefObject,
} from 'react';
import { REQUIRED_FIELDS } from '../products/productFields';
import { useTexts as useProductTexts } from '../products/texts';
import { useProductControls } from '../products/useProductControls';
import { useTypedDose } from '../products/useTypedDose';
import type { UnknownLabel } from './api';
import { Ingredients } from './Ingredients';
import { READ_FIELDS, type ReadFields } from './readFields';
import { Reasons } from './Reasons';
import { SubstancePicker } from './SubstancePicker';
import { useTexts } from './texts';
import type { Decision, LabelReviewState } from './useLabelReview';
import { VerdictTag } from './VerdictTag';

const FIELD_GRID: CSSProperties = {
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fit, minmax(104px, 1fr))',
  gap: 2,
  marginInline: -4,
};

export interface LineActions {
  edit: (line: UnknownLabel, changed: Partial<ReadFields>) => void;
  decide: (line: UnknownLabel, decision: Decision) => void;
  pick: (line: UnknownLabel, brand: string, substance: string) => Promise<unknown>;
  skipBrand: (line: UnknownLabel) => void;
}

/** Each keeps its identity until this line changes, so that a decision draws no other line. */
interface LabelLineProps {
  line: UnknownLabel;
  fault: string | undefined;
  /** The substance that the user has picked for its brand. */
  picked: string | undefined;
  /** How many labels go if its brand is no antimicrobial. */
  skipCount: number;
  fieldsOf: LabelReviewState['fieldsOf'];
  actions: RefObject<LineActions>;
  tables: ReferenceTables;
  reference: Reference;
}

/** One label of the grid, with its fields to complete. Enter accepts it. */
export const LabelLine = memo(function LabelLine(props: LabelLineProps): ReactElement {
  const { line, fault, picked, skipCount, fieldsOf, actions, tables, reference } = props;
  const { label, reading } = line;
  const t = useTexts();
  const productText = useProductTexts();
  const format = useFormat();
  const { token } = theme.useToken();
  const [form] = Form.useForm<ReadFields>();
  const [, setTyped] = useState<ReadFields>();
  const values = fieldsOf(line);
  const controls = useProductControls(tables, form);
  const dose = useTypedDose(values, reference);
  const substance = reference.atcName(String(values.atc5).trim().toUpperCase());
  const { brand } = reading;

  // In place, since a form that is drawn anew would lose the focus.
  const followReading = useEffectEvent(() => {
    const stale = READ_FIELDS.filter((name) => (form.getFieldValue(name) ?? null) !== values[name]);
    form.setFields(stale.map((name) => ({ name, value: values[name], errors: [] })));
  });
  useEffect(() => followReading(), [reading]);

  return (
    <Form<ReadFields>
      form={form}
      name={useId()}
      layout="vertical"
      requiredMark={false}
      aria-label={label}
      tabIndex={-1}
      initialValues={values}
      scrollToFirstError={{ focus: true }}
      styles={{ label: { fontSize: 12 } }}
      style={{ paddingBlock: 12, borderTop: `1px solid ${token.colorBorderSecondary}` }}
      onValuesChange={(changed: Partial<ReadFields>, all) => {
        actions.current.edit(line, changed);
        setTyped(all);
      }}
      onFinish={() => actions.current.decide(line, 'accepted')}
    >
      <Flex vertical gap={6}>
        <Flex wrap align="center" gap="2px 12px">
          <strong dir="auto" style={{ overflowWrap: 'anywhere' }}>
            {label}
          </strong>
          <VerdictTag reading={reading} />
          <Typography.Text type="secondary" style={{ marginInlineStart: 'auto' }}>
            {t('line.quantity', { count: line.lines, quantity: line.quantity })}
          </Typography.Text>
        </Flex>
        <Ingredients line={line} />
        <Reasons reading={reading} />
        {brand !== null && (reading.atc5 === null || picked !== undefined) && (
          <SubstancePicker
            {...{ brand, picked, skipCount, tables }}
            onPick={(name) => actions.current.pick(line, brand, name)}
            onSkip={() => actions.current.skipBrand(line)}
          />
        )}
        <div style={FIELD_GRID}>
          {READ_FIELDS.map((name) => {
            const isInDoubt = reading.confidence !== 'none' && reading.doubts.includes(name);
            const background = isInDoubt ? token.colorWarningBg : undefined;
            return (
              <Form.Item
                key={name}
                name={name}
                label={t(`short.${name}`)}
                labelCol={{ style: { paddingBottom: 2 } }}
                extra={isInDoubt && <Typography.Text type="warning">{t('doubt')}</Typography.Text>}
                rules={[{ required: REQUIRED_FIELDS.includes(name), message: t('line.required') }]}
                style={{ margin: 0, padding: 4, borderRadius: token.borderRadius, background }}
              >
                {controls[name]}
              </Form.Item>
            );
          })}
        </div>
        {fault && <Typography.Text type="danger">{fault}</Typography.Text>}
        <Flex wrap align="center" gap={8}>
          <div aria-live="polite" style={{ flex: '1 1 260px' }}>
            {productText('dddPerPackage')}{' '}
            <strong style={{ marginInline: 8 }}>{format.did(dose.dddPerUnit)}</strong>
            <Typography.Text type="secondary">
              <bdi>{substance}</bdi>
              {substance && ' · '}
              {dose.note}
            </Typography.Text>
          </div>
          <Button color="primary" variant="outlined" htmlType="submit">
            {t('line.accept')}
          </Button>
          <Button onClick={() => actions.current.decide(line, 'skipped')}>{t('line.skip')}</Button>
        </Flex>
      </Flex>
    </Form>
  );
});
