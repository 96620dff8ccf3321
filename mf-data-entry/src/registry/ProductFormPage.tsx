import { api, toastFailure } from '@amc-portal/shared-sdk';
import type { RegistryProduct, TypedProduct } from '@amc-portal/shared-sdk/contract';
import {
  CountrySelect,
  LinkButton,
  Page,
  QueryStates,
  RecordForm,
  Section,
  useCountryChoice,
  useEditedRecord,
  useRecordForm,
  useViewState,
} from '@amc-portal/shared-sdk/ui';
import { Button, Flex, Form } from 'antd';
import { useState, type ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { ReadLabel } from '../labels/ReadLabel';
import { useReferenceTables } from '../products/api';
import { LiveDose } from '../products/LiveDose';
import { productPart } from '../products/productFields';
import { ProductInputs } from '../products/ProductInputs';
import { REGISTRY_PATH, useEditCheck, useProduct, useRegistryChange } from './api';
import { ChangeDialog, type Edit } from './ChangeDialog';
import { useTexts } from './texts';

/** An edit that waits in the dialog. The form's own save ends with it. */
interface PendingEdit {
  edit: Edit;
  onSaved: () => void;
  onDropped: (reason: Error) => void;
}

function ProductForm(props: { product?: RegistryProduct }): ReactElement {
  const [product, reload] = useEditedRecord(props.product, ({ id }) =>
    api('GET glass-data/detail/{id}/', { params: { id } }),
  );
  const t = useTexts();
  const navigate = useNavigate();
  const [view] = useViewState('country');
  const { country } = useCountryChoice(view.country);
  const add = useRegistryChange('POST glass-data/add/');
  const update = useRegistryChange('PUT glass-data/update/{id}/');
  const check = useEditCheck();
  const [pending, setPending] = useState<PendingEdit>();

  async function review(id: number, edit: Edit): Promise<void> {
    await check.mutateAsync(
      { params: { id }, body: { ...edit, dry_run: true } },
      { onError: toastFailure },
    );
    return new Promise((onSaved, onDropped) => setPending({ edit, onSaved, onDropped }));
  }

  const state = useRecordForm<TypedProduct & { country?: string }>(
    async (values) => {
      const fields = productPart(values);
      await (product
        ? review(product.id, { ...fields, version: product.version })
        : add.mutateAsync({ body: { ...fields, country: values.country } }));
      await navigate(REGISTRY_PATH);
    },
    undefined,
    reload,
  );
  const chosenCountry = Form.useWatch('country', state.form);

  return (
    <QueryStates query={useReferenceTables()}>
      {(tables) => (
        <RecordForm state={state} initialValues={product ?? { country }}>
          <Flex vertical gap={16}>
            <Section title={t('product')}>
              <Form.Item
                name="country"
                label={t('country')}
                rules={[{ required: true }]}
                style={{ maxWidth: 320, margin: 0 }}
              >
                <CountrySelect source="iso" disabled={product !== undefined} />
              </Form.Item>
              <ProductInputs
                tables={tables}
                afterLabel={<ReadLabel country={chosenCountry} onApplied={state.noteChange} />}
              />
            </Section>
            <LiveDose tables={tables} />
            <Flex wrap gap={8} justify="flex-end">
              <LinkButton to={REGISTRY_PATH}>{t('back')}</LinkButton>
              <Button type="primary" htmlType="submit" loading={state.isSaving && !pending}>
                {t('save')}
              </Button>
            </Flex>
          </Flex>
          {product && pending && (
            <ChangeDialog
              product={product}
              edit={pending.edit}
              onSave={(body) =>
                update.mutateAsync({ params: { id: product.id }, body }).then(pending.onSaved)
              }
              onClose={() => {
                pending.onDropped(new Error('The edit was not saved'));
                setPending(undefined);
              }}
            />
          )}
        </RecordForm>
      )}
    </QueryStates>
  );
}

function StoredProductForm({ id }: { id: string }): ReactElement {
  return (
    <QueryStates query={useProduct(id)}>{({ data }) => <ProductForm product={data} />}</QueryStates>
  );
}

export function ProductFormPage(): ReactElement {
  const t = useTexts();
  const [{ id }] = useViewState('id');
  return (
    <Page title={t(id ? 'editTitle' : 'add')} purpose={t(id ? 'editPurpose' : 'addPurpose')}>
      {id ? <StoredProductForm id={id} /> : <ProductForm />}
    </Page>
  );
}
