import { accessRequestRoutes } from '../access-requests/routes';
import { activityRoutes } from '../activity/routes';
import { authRoutes } from '../auth/routes';
import { indicatorRoutes } from '../charts/indicatorRoutes';
import { chartRoutes } from '../charts/routes';
import { comparisonRoutes } from '../comparison/routes';
import { countryRoutes } from '../countries/routes';
import { entryRoutes } from '../entries/routes';
import { explanationRoutes } from '../explanation/routes';
import { extractRoutes } from '../extract/routes';
import type { AddRoute } from '../http/router';
import { labelRoutes } from '../labels/routes';
import { mappingRoutes } from '../mappings/routes';
import { noteRoutes } from '../notes/routes';
import { overviewRoutes } from '../overview/routes';
import { populationRoutes } from '../population/routes';
import { profileRoutes } from '../profile/routes';
import { provinceRoutes } from '../provinces/routes';
import { referenceRoutes } from '../reference/routes';
import { regionalRoutes } from '../regional/routes';
import { registryRoutes } from '../registry/routes';
import { roleRoutes } from '../roles/routes';
import { rowRoutes } from '../rows/routes';
import { submissionRoutes } from '../submissions/routes';
import { supportRoutes } from '../support/routes';
import { systemRoutes } from '../system/routes';
import { tableRoutes } from '../tables/routes';
import { uploadHistoryRoutes } from '../upload-history/routes';
import { uploadRoutes } from '../uploads/routes';
import { userRoutes } from '../users/routes';
import { warningRoutes } from '../warnings/routes';
import type { Services } from './services';

export const FEATURES: ((route: AddRoute, services: Services) => void)[] = [
  accessRequestRoutes,
  activityRoutes,
  authRoutes,
  chartRoutes,
  comparisonRoutes,
  countryRoutes,
  entryRoutes,
  explanationRoutes,
  extractRoutes,
  indicatorRoutes,
  labelRoutes,
  mappingRoutes,
  noteRoutes,
  overviewRoutes,
  populationRoutes,
  profileRoutes,
  provinceRoutes,
  referenceRoutes,
  regionalRoutes,
  registryRoutes,
  roleRoutes,
  rowRoutes,
  submissionRoutes,
  supportRoutes,
  systemRoutes,
  tableRoutes,
  uploadHistoryRoutes,
  uploadRoutes,
  userRoutes,
  warningRoutes,
];
