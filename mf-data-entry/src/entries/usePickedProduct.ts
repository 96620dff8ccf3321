import type { EntryFields, TypedProduct } from '@amc-portal/shared-sdk/contract';
import type { FormInstance } from 'antd';
import { useRef, useState } from 'react';
import { READ_FIELDS } from '../labels/readFields';
import { productPart } from '../products/productFields';

const IDENTIFYING = ['label', ...READ_FIELDS] as const;

interface PickedProduct {
  /** Fills in a product's fields, or empties them. */
  pick: (product: TypedProduct | undefined) => void;
  /** To be called after any other change to the form's values. */
  review: () => void;
  /** The label of the picked product, once the form describes another. */
  typedOver: string | undefined;
}

const textOf = (value: TypedProduct['label']): string => String(value ?? '').trim();

/** A product's id stays in the form only while the form still describes that product. */
export function usePickedProduct(
  form: FormInstance<EntryFields>,
  first: TypedProduct | undefined,
): PickedProduct {
  const picked = useRef(first);
  const [typedOver, setTypedOver] = useState<string>();

  function pick(product: TypedProduct | undefined): void {
    picked.current = product;
    setTypedOver(undefined);
    const fields = Object.entries(productPart(product ?? {})) as [keyof TypedProduct, unknown][];
    form.setFields(fields.map(([name, value]) => ({ name, value, errors: [] })));
  }

  function review(): void {
    const product = picked.current;
    if (!product?.product_id) return;
    const values = form.getFieldsValue();
    const isOther = IDENTIFYING.some((name) => textOf(values[name]) !== textOf(product[name]));
    if (isOther === (typedOver !== undefined)) return;
    setTypedOver(isOther ? textOf(product.label) : undefined);
    // An id that the user has typed stays.
    if (textOf(values.product_id) === (isOther ? textOf(product.product_id) : ''))
      form.setFieldValue('product_id', isOther ? null : product.product_id);
  }

  return { pick, review, typedOver };
}
