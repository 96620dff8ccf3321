import type { Permission } from '@amc-portal/shared-sdk/contract';
import type { Generated } from 'kysely';

declare module '../../platform/database/schema' {
  interface Schema {
    roles: { id: Generated<number>; name: string; version: Generated<number> };
    role_permissions: { role_id: number; code: Permission };
  }
}
