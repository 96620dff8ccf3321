import { api } from '@amc-portal/shared-sdk';
import type { Faq } from '@amc-portal/shared-sdk/contract';
import { useListQuery, useListView } from '@amc-portal/shared-sdk/ui';
import { Form, Input } from 'antd';
import type { ReactElement } from 'react';
import { useSupportChange } from '../records/api';
import { RecordList } from '../records/RecordList';
import { UsersText } from '../records/UsersText';
import { useTexts } from '../texts';

export function Faqs(): ReactElement {
  const t = useTexts();
  const view = useListView([], 'faq_');
  const create = useSupportChange('POST resources/create-faq/');
  const update = useSupportChange('PUT resources/update-faq/{id}/');
  const remove = useSupportChange('POST resources/delete-faq/');
  const show = ({ question, answer }: Faq): ReactElement => (
    <>
      <strong>
        <UsersText>{question}</UsersText>
      </strong>
      <UsersText>{answer}</UsersText>
    </>
  );

  return (
    <RecordList<Faq, Pick<Faq, 'question' | 'answer'>>
      area="faq"
      texts={{ label: t('faqs.title'), add: t('faqs.add'), empty: t('faqs.empty') }}
      view={view}
      query={useListQuery('GET resources/list-faq/', { query: view.query })}
      nameOf={({ question }) => question}
      columns={[{ key: 'question', title: t('faqs.question'), minWidth: 240, render: show }]}
      onSave={(body, row) =>
        row
          ? update.mutateAsync({ params: { id: row.id }, body: { ...body, version: row.version } })
          : create.mutateAsync({ body })
      }
      load={({ id }) => api('GET resources/detail-faq/{id}/', { params: { id } })}
      onDelete={(faq_ids) => remove.mutateAsync({ body: { faq_ids } })}
      fieldsOf={(row) => (
        <>
          <Form.Item
            name="question"
            label={t('faqs.question')}
            rules={[{ required: true, whitespace: true }]}
          >
            <Input maxLength={500} autoComplete="off" />
          </Form.Item>
          <Form.Item
            name="answer"
            label={t('faqs.answer')}
            extra={row?.is_built_in && t('faqs.oneLanguage')}
            rules={[{ required: true, whitespace: true }]}
          >
            <Input.TextArea rows={6} maxLength={10_000} />
          </Form.Item>
        </>
      )}
    />
  );
}
