const TABLES = '/data-entry/reference-table';

/** By page: the names of the buttons that open its main dialogs. */
export const MAIN_DIALOGS: Record<string, RegExp[]> = {
  '/': [/^Add a note/, /^Show the rows behind/],
  '/profile': [/^Set up an app/, /^Two-step/],
  '/profile/api-tokens': [/^Add token/],
  '/administration/user': [/^Add user/],
  '/administration/roles-and-permissions': [/^Add role/],
  '/administration/country': [/^Add country/, /^Edit:/, /^Delete:/],
  '/administration/provinces': [/^Add province/],
  '/user-activity-logs': [/^Details/],
  '/data-entry/module/aggregated-data': [/^Undo/],
  '/data-entry/module/glass-data/submission': [/^Submit$/],
  '/data-entry/antibiotic-registry': [/^Import a file/],
  [`${TABLES}/population-data`]: [/^Add record/],
  [`${TABLES}/atc-ddd`]: [/^Add record/, /^Import a file/, /^Details/],
  [`${TABLES}/editions`]: [/^Import WHO/],
  '/support/resources': [/^Add document/],
  '/support/contact-us': [/^Add contact/],
  '/support/notes': [/^Details/],
};
