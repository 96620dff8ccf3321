import type { ApiFailure } from '@amc-portal/shared-sdk';
import type { SourceRecord, YearEffects } from '@amc-portal/shared-sdk/contract';
import {
  ConfirmDialog,
  Field,
  FindingsTable,
  FormDialog,
  NewerValues,
  QueryStates,
  YearEffectsPreview,
} from '@amc-portal/shared-sdk/ui';
import type { UseQueryResult } from '@tanstack/react-query';
import { Alert, Flex, Form, Input } from 'antd';
import { useEffect, useEffectEvent, useState, type ReactElement } from 'react';
import { UNNAMED_SOURCE, useChangePreview, useEditedSource, useSourceChange } from './api';
import { KindFields, type KindValues } from './KindFields';
import { SourceSelect } from './SourceSelect';
import { useTexts } from './texts';
import { useWording } from './useWording';

const UPDATE = 'PUT sources/update/{id}/';
const MERGE = 'POST sources/merge/';
const WIDTH = 720;
/** Asking again would change nothing. */
const REFUSALS = [400, 409, 422];

interface DialogProps {
  source: SourceRecord;
  onClose: () => void;
}

function Effects({
  preview,
}: {
  preview: UseQueryResult<{ data: YearEffects }, ApiFailure>;
}): ReactElement {
  const { error } = preview;
  if (error && REFUSALS.includes(error.status)) {
    return (
      <Flex vertical gap={8}>
        <Alert type="error" showIcon title={error.message} />
        <FindingsTable report={error} />
      </Flex>
    );
  }
  return (
    <QueryStates query={preview}>{({ data }) => <YearEffectsPreview effects={data} />}</QueryStates>
  );
}

export function RenameDialog({ onClose, ...props }: DialogProps): ReactElement {
  const [source, reload] = useEditedSource(props.source);
  const t = useTexts();
  const { id, version, name } = source;
  const update = useSourceChange(UPDATE);
  return (
    <FormDialog<{ name: string }>
      title={t('rename.title', { name: useWording().source(name) })}
      initialValues={{ name }}
      onStale={reload}
      onSave={(values) => update.mutateAsync({ params: { id }, body: { ...values, version } })}
      onClose={onClose}
    >
      <Form.Item
        name="name"
        label={t('name')}
        extra={name && t('rename.hint')}
        rules={[{ required: true, whitespace: true }]}
      >
        <Input autoFocus autoComplete="off" maxLength={200} />
      </Form.Item>
    </FormDialog>
  );
}

export function KindDialog({ onClose, ...props }: DialogProps): ReactElement {
  const [source, reload] = useEditedSource(props.source);
  const [form] = Form.useForm<KindValues>();
  const [settledVersion, setSettledVersion] = useState(source.version);
  const t = useTexts();
  const { id, version, kind, counts_nationally } = source;
  const stored: KindValues = { kind: kind ?? '', counts_nationally };
  const [values, setValues] = useState(stored);
  const isChanged = values.kind !== stored.kind || values.counts_nationally !== counts_nationally;
  const params = { id };
  const body = { ...values, kind: values.kind || null, version };
  const preview = useChangePreview(UPDATE, { params, body: { ...body, dry_run: true } }, isChanged);
  const update = useSourceChange(UPDATE);

  const stale = [preview.error, update.error].findLast((error) => error?.code === 'stale_edit');
  const loadNewer = useEffectEvent(() => void reload().then(update.reset, () => undefined));
  useEffect(() => {
    if (stale) loadNewer();
  }, [stale]);
  const newer = [
    { label: t('kind'), text: kind ? t(`kinds.${kind}`) : t('noKind') },
    ...(kind === 'hospital' ? [{ label: t('nationally'), text: counts_nationally }] : []),
  ];
  function takeNewer(): void {
    form.setFieldsValue(stored);
    setValues(stored);
    setSettledVersion(version);
  }

  return (
    <ConfirmDialog
      width={WIDTH}
      title={t('changeKind.title', { name: useWording().source(source.name) })}
      confirmLabel={t('changeKind.action')}
      isDestructive={false}
      isDisabled={!preview.data}
      onConfirm={() => update.mutateAsync({ params, body })}
      onClose={onClose}
    >
      {version !== settledVersion && <NewerValues values={newer} onTake={takeNewer} />}
      <Form<KindValues>
        form={form}
        name="source-kind"
        layout="vertical"
        initialValues={stored}
        onValuesChange={(changed: Partial<KindValues>) => setValues({ ...values, ...changed })}
      >
        <KindFields />
      </Form>
      {isChanged && <Effects preview={preview} />}
    </ConfirmDialog>
  );
}

export function MergeDialog({ source: { country, name }, onClose }: DialogProps): ReactElement {
  const t = useTexts();
  const [into, setInto] = useState<string>();
  const body = { country, source: name || UNNAMED_SOURCE, into: into ?? '' };
  const preview = useChangePreview(MERGE, { body: { ...body, dry_run: true } }, Boolean(into));
  const merge = useSourceChange(MERGE);

  return (
    <ConfirmDialog
      width={WIDTH}
      title={t('merge.title', { name: useWording().source(name) })}
      confirmLabel={t('merge.action')}
      isDisabled={!preview.data}
      onConfirm={() => merge.mutateAsync({ body })}
      onClose={onClose}
    >
      <Flex vertical gap={16}>
        {t('merge.text')}
        <Field label={t('merge.into')}>
          {(id) => (
            <SourceSelect
              {...{ id, country }}
              isExistingOnly
              except={body.source}
              value={into}
              onChange={setInto}
            />
          )}
        </Field>
        {into && <Effects preview={preview} />}
      </Flex>
    </ConfirmDialog>
  );
}
