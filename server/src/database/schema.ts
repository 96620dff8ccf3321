import type { AccessRequestTables } from '../access-requests/tables';
import type { ActivityTables } from '../activity/tables';
import type { AuthTables } from '../auth/tables';
import type { CountryTables } from '../countries/tables';
import type { EntryTables } from '../entries/tables';
import type { FileTables } from '../files/tables';
import type { MailTables } from '../mail/tables';
import type { MappingTables } from '../mappings/tables';
import type { NoteTables } from '../notes/tables';
import type { PopulationTables } from '../population/tables';
import type { ProfileTables } from '../profile/tables';
import type { ProvinceTables } from '../provinces/tables';
import type { ReferenceSchema } from '../reference/tables';
import type { RegistryTables } from '../registry/tables';
import type { RoleTables } from '../roles/tables';
import type { RowTables } from '../rows/tables';
import type { SubmissionTables } from '../submissions/tables';
import type { SupportTables } from '../support/tables';
import type { ThrottleTables } from '../throttle/tables';
import type { UploadTables } from '../uploads/tables';
import type { UserTables } from '../users/tables';
import type { WarningTables } from '../warnings/tables';

/** Each feature describes its own tables; migrations/ creates them. */
export interface Schema
  extends
    AccessRequestTables,
    ActivityTables,
    AuthTables,
    CountryTables,
    EntryTables,
    FileTables,
    MailTables,
    MappingTables,
    NoteTables,
    PopulationTables,
    ProfileTables,
    ProvinceTables,
    ReferenceSchema,
    RegistryTables,
    RoleTables,
    RowTables,
    SubmissionTables,
    SupportTables,
    ThrottleTables,
    UploadTables,
    UserTables,
    WarningTables {
  migrations: { name: string; applied_at: string };
}
