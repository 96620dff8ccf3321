import { LANGUAGES, useFormat, type Language } from '@amc-portal/shared-sdk';
import type { SourceRecord } from '@amc-portal/shared-sdk/contract';
import { FormDialog, matchesSearch } from '@amc-portal/shared-sdk/ui';
import { Form, Input, Select } from 'antd';
import { useMemo, type ReactElement } from 'react';
import { useEditedSource, useSourceChange } from './api';
import { useTexts } from './texts';
import { useWording } from './useWording';

const RHYTHMS = ['monthly', 'quarterly', 'yearly'] as const;
const DAYS = Array.from({ length: 31 }, (_, index) => ({ value: index + 1 }));
const YEARS_OFFERED = 30;

export type ContactValues = Pick<SourceRecord, 'language' | 'rhythm' | 'due_day'> &
  Partial<Pick<SourceRecord, 'contact_name' | 'contact_email' | 'active_from' | 'active_until'>>;

export function newContact(language: Language): ContactValues {
  return { language, rhythm: 'monthly', due_day: 15 };
}

/** An emptied field is sent as null, which clears it. */
export function contactBody(values: ContactValues): Required<ContactValues> {
  const { language, rhythm, due_day } = values;
  return {
    ...{ language, rhythm, due_day },
    contact_name: values.contact_name?.trim() || null,
    contact_email: values.contact_email?.trim() || null,
    active_from: values.active_from ?? null,
    active_until: values.active_until ?? null,
  };
}

/** Whom to ask and when, as fields of the form around them. */
export function ContactFields(): ReactElement {
  const t = useTexts();
  const format = useFormat();
  const months = useMemo(() => {
    const nextYear = new Date().getFullYear() + 1;
    return Array.from({ length: YEARS_OFFERED * 12 }, (_, back) => {
      const value = new Date(Date.UTC(nextYear, 11 - back)).toISOString().slice(0, 7);
      return { value, label: format.period(value) };
    });
  }, [format]);

  return (
    <>
      <Form.Item name="contact_name" label={t('contact.name')}>
        <Input autoComplete="off" maxLength={200} />
      </Form.Item>
      <Form.Item name="contact_email" label={t('contact.email')} extra={t('contact.emailHint')}>
        <Input inputMode="email" dir="ltr" autoComplete="off" maxLength={254} />
      </Form.Item>
      <Form.Item name="language" label={t('contact.language')}>
        <Select options={Object.entries(LANGUAGES).map(([value, label]) => ({ value, label }))} />
      </Form.Item>
      <Form.Item name="rhythm" label={t('contact.rhythm')}>
        <Select options={RHYTHMS.map((value) => ({ value, label: t(`rhythms.${value}`) }))} />
      </Form.Item>
      <Form.Item name="due_day" label={t('contact.dueDay')} extra={t('contact.dueDayHint')}>
        <Select options={DAYS} />
      </Form.Item>
      {(['active_from', 'active_until'] as const).map((name) => (
        <Form.Item
          key={name}
          name={name}
          label={t(`contact.${name}`)}
          extra={t(`contact.${name}Hint`)}
        >
          <Select
            allowClear
            options={months}
            showSearch={{
              filterOption: (typed, option) => matchesSearch(option?.label ?? '', typed),
            }}
          />
        </Form.Item>
      ))}
    </>
  );
}

export function ContactDialog({
  onClose,
  ...props
}: {
  source: SourceRecord;
  onClose: () => void;
}): ReactElement {
  const t = useTexts();
  const format = useFormat();
  const [source, reload] = useEditedSource(props.source);
  const { id, version, active_from, active_until } = source;
  const update = useSourceChange('PUT sources/update/{id}/');
  return (
    <FormDialog<ContactValues>
      title={t('contact.title', { name: useWording().source(source.name) })}
      initialValues={contactBody(source)}
      words={{
        language: LANGUAGES[source.language],
        rhythm: t(`rhythms.${source.rhythm}`),
        active_from: active_from ? format.period(active_from) : '',
        active_until: active_until ? format.period(active_until) : '',
      }}
      onStale={reload}
      onSave={(values) =>
        update.mutateAsync({ params: { id }, body: { ...contactBody(values), version } })
      }
      onClose={onClose}
    >
      <ContactFields />
    </FormDialog>
  );
}
