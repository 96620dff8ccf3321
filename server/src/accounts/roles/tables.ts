import type { Permission } from '@amc-portal/shared-sdk/contract';
import type { Generated } from 'kysely';
import type { Bit } from '../../platform';

declare module '../../platform/database/schema' {
  interface Schema {
    roles: {
      id: Generated<number>;
      name: string;
      version: Generated<number>;
      requires_authenticator: Generated<Bit>;
    };
    role_permissions: { role_id: number; code: Permission };
  }
}
