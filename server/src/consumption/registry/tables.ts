import type { Generated } from 'kysely';

declare module '../../platform/database/schema' {
  interface Schema {
    registry_products: {
      id: Generated<number>;
      country: string;
      /** These three repeat fields of the product, to be searched and ordered by. */
      product_id: string;
      label: string;
      atc5: string;
      product_json: string;
      version: Generated<number>;
    };
  }
}
