import { useCan } from '@amc-portal/shared-sdk';
import type { SourceRecord } from '@amc-portal/shared-sdk/contract';
import { Dialog, EmptyState, PagedTable, useListView } from '@amc-portal/shared-sdk/ui';
import { Typography } from 'antd';
import { useState, type ReactElement, type ReactNode } from 'react';
import { SourceLinks } from '../supplier/SourceLinks';
import { useSourceChange, useSourceList } from './api';
import { ContactDialog } from './ContactFields';
import { KindDialog, MergeDialog, RenameDialog } from './SourceDialogs';
import { useTexts } from './texts';
import { useWording } from './useWording';

function LinksDialog({
  source,
  onClose,
}: {
  source: SourceRecord;
  onClose: () => void;
}): ReactElement {
  return (
    <Dialog footer={null} width={640} title={useWording().source(source.name)} onCancel={onClose}>
      <SourceLinks source={source} />
    </Dialog>
  );
}

const DIALOGS = {
  contact: ContactDialog,
  links: LinksDialog,
  rename: RenameDialog,
  changeKind: KindDialog,
  merge: MergeDialog,
};
const ACTIONS = ['contact', 'links', 'rename', 'changeKind', 'merge'] as const;

interface SourceListProps {
  country: string;
  addButton: ReactNode;
}

export function SourceList({ country, addButton }: SourceListProps): ReactElement {
  const t = useTexts();
  const can = useCan();
  const wording = useWording();
  const view = useListView();
  const remove = useSourceChange('POST sources/delete/');
  const [open, setOpen] = useState<{ action: keyof typeof DIALOGS; source: SourceRecord }>();
  const Dialog = open && DIALOGS[open.action];

  function describeKind({ kind, counts_nationally }: SourceRecord): string {
    if (kind !== 'hospital') return t(kind ? `kinds.${kind}` : 'noKind');
    return `${t('kinds.hospital')} · ${t(counts_nationally ? 'nationally' : 'counting.hospital')}`;
  }

  return (
    <>
      <Typography.Title level={2} style={{ margin: '8px 0 0', fontSize: 16 }}>
        {t('list.title')}
      </Typography.Title>
      <PagedTable<SourceRecord>
        label={t('list.title')}
        view={view}
        query={useSourceList(country, view)}
        nameOf={({ name }) => wording.source(name)}
        columns={[
          {
            key: 'name',
            title: t('name'),
            isSortable: true,
            render: ({ name }) => <bdi>{wording.source(name)}</bdi>,
          },
          { key: 'kind', title: t('kind'), render: describeKind },
          { key: 'tier', title: t('tier'), render: ({ tier }) => tier && t(`tiers.${tier}`) },
          {
            key: 'contact_email',
            title: t('contact.email'),
            render: ({ contact_email }) => <bdi>{contact_email}</bdi>,
          },
          {
            key: 'rhythm',
            title: t('contact.rhythm'),
            render: ({ rhythm }) => t(`rhythms.${rhythm}`),
          },
          {
            key: 'other_names',
            title: t('list.otherNames'),
            render: ({ other_names }) => <bdi>{other_names.join(', ')}</bdi>,
          },
        ]}
        actionsOf={(source) =>
          ACTIONS.map(
            (action) =>
              can('change_glassproductdata') && {
                label: t(`${action}.action`),
                onClick: () => setOpen({ action, source }),
              },
          )
        }
        onDelete={
          can('delete_glassproductdata')
            ? (ids) => remove.mutateAsync({ body: { ids } })
            : undefined
        }
        deleteNote={t('list.deleteNote')}
        empty={
          <EmptyState
            title={t('list.empty')}
            description={t('list.emptyText')}
            actions={addButton}
          />
        }
      />
      {Dialog && <Dialog source={open.source} onClose={() => setOpen(undefined)} />}
    </>
  );
}
