import { api } from '@amc-portal/shared-sdk';
import type { Contact } from '@amc-portal/shared-sdk/contract';
import { findInList, Page, useListQuery, useListView } from '@amc-portal/shared-sdk/ui';
import { Form, Input } from 'antd';
import type { ReactElement } from 'react';
import { useSupportChange } from '../records/api';
import { RecordList } from '../records/RecordList';
import { useTexts } from '../texts';

const OPTIONAL = ['organisation', 'email', 'phone'] as const;

export function ContactsPage(): ReactElement {
  const t = useTexts();
  const view = useListView();
  const create = useSupportChange('POST resources/contact-create/');
  const update = useSupportChange('PUT resources/contact-update/{id}/');
  const remove = useSupportChange('POST resources/contact-delete/');

  return (
    <Page title={t('contacts.title')} purpose={t('contacts.purpose')}>
      <RecordList<Contact, Pick<Contact, 'name' | (typeof OPTIONAL)[number]>>
        area="contact"
        texts={{ label: t('contacts.title'), add: t('contacts.add'), empty: t('contacts.empty') }}
        view={view}
        query={useListQuery('GET resources/contact-list/', { query: view.query })}
        nameOf={({ name }) => name}
        columns={[
          { key: 'name', title: t('name'), isSortable: true, minWidth: 140 },
          {
            key: 'organisation',
            title: t('contacts.organisation'),
            isSortable: true,
            minWidth: 140,
          },
          {
            key: 'email',
            title: t('contacts.email'),
            isSortable: true,
            render: ({ email }) =>
              email && (
                <a href={`mailto:${encodeURIComponent(email).replace('%40', '@')}`}>{email}</a>
              ),
          },
          {
            key: 'phone',
            title: t('contacts.phone'),
            minWidth: 140,
            render: ({ phone }) => <bdi dir="ltr">{phone}</bdi>,
          },
        ]}
        onSave={(body, row) =>
          row
            ? update.mutateAsync({
                params: { id: row.id },
                body: { ...body, version: row.version },
              })
            : create.mutateAsync({ body })
        }
        load={({ id }) => findInList(id, (query) => api('GET resources/contact-list/', { query }))}
        onDelete={(ids) => remove.mutateAsync({ body: { ids } })}
        fieldsOf={() => (
          <>
            <Form.Item name="name" label={t('name')} rules={[{ required: true, whitespace: true }]}>
              <Input maxLength={200} autoComplete="off" />
            </Form.Item>
            {OPTIONAL.map((name) => (
              <Form.Item key={name} name={name} label={t(`contacts.${name}`)}>
                <Input autoComplete="off" />
              </Form.Item>
            ))}
          </>
        )}
      />
    </Page>
  );
}
