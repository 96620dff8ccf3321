import { api, download, toastFailure, useFormat } from '@amc-portal/shared-sdk';
import type { Resource } from '@amc-portal/shared-sdk/contract';
import { useListQuery, useListView } from '@amc-portal/shared-sdk/ui';
import { Button, Checkbox, Form, Input } from 'antd';
import type { ReactElement } from 'react';
import { useSupportChange } from '../records/api';
import { RecordList } from '../records/RecordList';
import { UsersText } from '../records/UsersText';
import { useTexts } from '../texts';
import { FileField } from './FileField';

interface DocumentValues {
  name: string;
  description?: string;
  file?: File;
  remove_file?: boolean;
}

export function Documents(): ReactElement {
  const t = useTexts();
  const format = useFormat();
  const view = useListView();
  const create = useSupportChange('POST resources/file-upload/');
  const update = useSupportChange('PUT resources/update/{id}/');
  const remove = useSupportChange('POST resources/delete/');
  const saveFileOf = (id: number) => (): void =>
    void download('GET resources/download/{id}/', { params: { id } }).catch(toastFailure);
  const fileLink = ({ id, file_name }: Resource): ReactElement | null =>
    file_name === null ? null : (
      <Button type="link" size="small" onClick={saveFileOf(id)}>
        <bdi>{file_name}</bdi>
      </Button>
    );

  return (
    <RecordList<Resource, DocumentValues>
      area="resources"
      texts={{
        label: t('resources.documents'),
        add: t('resources.add'),
        empty: t('resources.empty'),
      }}
      view={view}
      query={useListQuery('GET resources/list/', { query: view.query })}
      nameOf={({ name }) => name}
      columns={[
        { key: 'name', title: t('name'), isSortable: true, minWidth: 160 },
        {
          key: 'description',
          title: t('resources.description'),
          minWidth: 220,
          render: (row) => <UsersText>{row.description}</UsersText>,
        },
        { key: 'file_name', title: t('resources.file'), render: fileLink },
        {
          key: 'updated_at',
          title: t('resources.changed'),
          isSortable: true,
          minWidth: 120,
          render: (row) => format.date(row.updated_at),
        },
      ]}
      onSave={(form, row) =>
        row
          ? update.mutateAsync({ params: { id: row.id }, form: { ...form, version: row.version } })
          : create.mutateAsync({ form })
      }
      load={({ id }) => api('GET resources/detail/{id}/', { params: { id } })}
      actionsOf={({ id, file_name }) =>
        file_name === null ? [] : [{ label: t('resources.download'), onClick: saveFileOf(id) }]
      }
      onDelete={(resources_ids) => remove.mutateAsync({ body: { resources_ids } })}
      fieldsOf={(row) => (
        <>
          <Form.Item name="name" label={t('name')} rules={[{ required: true, whitespace: true }]}>
            <Input maxLength={200} autoComplete="off" />
          </Form.Item>
          <Form.Item name="description" label={t('resources.description')}>
            <Input.TextArea rows={3} maxLength={5000} />
          </Form.Item>
          <FileField
            hint={
              row?.file_name
                ? t('resources.replaceHint', { name: row.file_name })
                : t('resources.fileHint')
            }
          />
          {row?.file_name && (
            <Form.Item name="remove_file" valuePropName="checked">
              <Checkbox>{t('resources.removeFile')}</Checkbox>
            </Form.Item>
          )}
        </>
      )}
    />
  );
}
