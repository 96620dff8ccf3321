import {
  accessRequestRoutes,
  authenticatorRoutes,
  apiTokenRoutes,
  authRoutes,
  profileRoutes,
  roleRoutes,
  sessionRoutes,
  userRoutes,
} from '../../accounts';
import type { AccountServices } from '../../accounts';
import {
  brandRoutes,
  collectionRoutes,
  entryRoutes,
  hospitalActivityRoutes,
  labelRoutes,
  mappingRoutes,
  registryRoutes,
  rowRoutes,
  sourceRoutes,
  submissionRoutes,
  uploadHistoryRoutes,
  supplierFileRoutes,
  uploadRoutes,
  warningRoutes,
} from '../../consumption';
import { activityRoutes } from '../../platform';
import type { AddRoute } from '../../platform';
import {
  countryRoutes,
  populationRoutes,
  provinceRoutes,
  referenceRoutes,
  tableRoutes,
} from '../../reference';
import type { TableServices } from '../../reference';
import {
  chartRoutes,
  comparisonRoutes,
  dhis2Routes,
  explanationRoutes,
  extractRoutes,
  hospitalRoutes,
  indicatorRoutes,
  noteRoutes,
  overviewRoutes,
  questionnaireRoutes,
  regionalRoutes,
  reportRoutes,
  whoFileRoutes,
} from '../../results';
import { supportRoutes } from '../../support';
import { systemRoutes } from '../system/routes';

/** With what each wing needs from those above it. */
export type AppServices = AccountServices & TableServices;

export const FEATURES: ((route: AddRoute, services: AppServices) => void)[] = [
  accessRequestRoutes,
  activityRoutes,
  authenticatorRoutes,
  apiTokenRoutes,
  authRoutes,
  brandRoutes,
  chartRoutes,
  collectionRoutes,
  comparisonRoutes,
  countryRoutes,
  dhis2Routes,
  entryRoutes,
  explanationRoutes,
  extractRoutes,
  hospitalActivityRoutes,
  hospitalRoutes,
  indicatorRoutes,
  labelRoutes,
  mappingRoutes,
  noteRoutes,
  overviewRoutes,
  populationRoutes,
  profileRoutes,
  provinceRoutes,
  questionnaireRoutes,
  referenceRoutes,
  regionalRoutes,
  registryRoutes,
  reportRoutes,
  roleRoutes,
  sessionRoutes,
  rowRoutes,
  sourceRoutes,
  submissionRoutes,
  supportRoutes,
  systemRoutes,
  tableRoutes,
  uploadHistoryRoutes,
  supplierFileRoutes,
  uploadRoutes,
  userRoutes,
  warningRoutes,
  whoFileRoutes,
];
