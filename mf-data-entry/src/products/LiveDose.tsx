import { createReference, type ReferenceTables } from '@amc-portal/amc-core';
import { useFormat } from '@amc-portal/shared-sdk';
import type { EntryFields } from '@amc-portal/shared-sdk/contract';
import { FigureTile } from '@amc-portal/shared-sdk/ui';
import { Col, Form, Row } from 'antd';
import { useMemo, type ReactElement } from 'react';
import { useTexts } from './texts';
import { useTypedDose } from './useTypedDose';

/** A total beside its parts is not counted a second time. */
function packagesOf(values: EntryFields): number | null {
  const {
    total_packages: total,
    community_packages: community,
    hospital_packages: hospital,
  } = values;
  if ([total, community, hospital].some((value) => typeof value === 'string')) return null;
  return Number(community ?? 0) + Number(hospital ?? 0) || Number(total ?? 0) || null;
}

/** The DDD of what is being typed in the form around it. */
export function LiveDose({
  tables,
  hasTotal,
}: {
  tables: ReferenceTables;
  hasTotal?: boolean;
}): ReactElement {
  const t = useTexts();
  const format = useFormat();
  const reference = useMemo(() => createReference(tables), [tables]);
  const values = (Form.useWatch([]) as EntryFields | undefined) ?? {};
  const { dddPerUnit, note } = useTypedDose(values, reference);
  const packages = packagesOf(values);

  return (
    <Row gutter={[16, 16]} aria-live="polite">
      <Col xs={24} sm={12}>
        <FigureTile label={t('dddPerPackage')} value={format.did(dddPerUnit)} note={note} />
      </Col>
      {hasTotal && (
        <Col xs={24} sm={12}>
          <FigureTile
            label={t('dddTotal')}
            value={format.ddd(
              dddPerUnit === null || packages === null ? null : dddPerUnit * packages,
            )}
            note=""
          />
        </Col>
      )}
    </Row>
  );
}
