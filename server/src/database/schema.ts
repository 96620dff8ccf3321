import type { ActivityTables } from '../activity/tables';
import type { AuthTables } from '../auth/tables';
import type { CountryTables } from '../countries/tables';
import type { FileTables } from '../files/tables';
import type { PopulationTables } from '../population/tables';
import type { ProvinceTables } from '../provinces/tables';
import type { ReferenceSchema } from '../reference/tables';
import type { RoleTables } from '../roles/tables';
import type { RowTables } from '../rows/tables';
import type { SubmissionTables } from '../submissions/tables';
import type { UploadTables } from '../uploads/tables';
import type { UserTables } from '../users/tables';

/** Each feature describes its own tables; migrations/ creates them. */
export interface Schema
  extends
    ActivityTables,
    AuthTables,
    CountryTables,
    FileTables,
    PopulationTables,
    ProvinceTables,
    ReferenceSchema,
    RoleTables,
    RowTables,
    SubmissionTables,
    UploadTables,
    UserTables {
  migrations: { name: string; applied_at: string };
}
