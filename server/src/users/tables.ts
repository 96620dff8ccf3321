import type { Generated } from 'kysely';
import type { Bit } from '../database/dialect';

export interface UserTables {
  users: {
    id: Generated<number>;
    /** In lower case. */
    email: string;
    name: string;
    password_hash: string | null;
    role_id: number;
    country: string | null;
    is_active: Generated<Bit>;
    is_two_step: Generated<Bit>;
    created_at: string;
    version: Generated<number>;
  };
}
