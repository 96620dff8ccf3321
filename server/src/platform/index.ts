export { change, changeOrRehearse } from './activity/change';
export type { ActivityEntry, Change, LoggedAction } from './activity/change';
export { listEntries as searchLog } from './activity/queries';
export { activityRoutes } from './activity/routes';
export { cacheKey, createCaches } from './caches/createCaches';
export { readDataVersion } from './caches/dataVersion';
export type { Database, Queries, Transaction } from './database/database';
export { describeDatabase } from './database/describeDatabase';
export { contains, isPostgres, lock, now, timeIn, toBit } from './database/dialect';
export type { Bit } from './database/dialect';
export { inBatches, insertMany } from './database/insertMany';
export {
  appliedMigrations,
  applyMigrations,
  areKnownMigrations,
  migrate,
  newerRelease,
  tableNames,
} from './database/migrate';
export { compileOnce } from './database/compileOnce';
export { openDatabase } from './database/openDatabase';
export { readPage } from './database/readPage';
export type { Page } from './database/readPage';
export { figuresOf } from './database/searchedValues';
export { codesNamed, isFigure, isNamed, matchesShape, namedInFull } from './database/search';
export type { Names, SearchShape } from './database/search';
export type { Schema } from './database/schema';
export { inSnapshot, ofOneMoment } from './database/snapshot';
export { sqliteFile } from './database/sqlite';
export {
  ApiError,
  assertVersion,
  fieldRefusal,
  fileRefusal,
  found,
  refuseOnError,
} from './errors/ApiError';
export { assertFreeName, isSameName } from './errors/names';
export { openSheets } from './files/openSheets';
export { openTemplate } from './files/openTemplate';
export type { Template } from './files/openTemplate';
export { sha256Of, storeFile, toUploadedFile } from './files/storeFile';
export type { UploadedFile } from './files/storeFile';
export {
  assertCountry,
  assertPermission,
  can,
  chosenCountry,
  holdsAll,
  listedCountry,
  reaches,
} from './http/actor';
export type { Actor } from './http/actor';
export { csvDownload } from './http/csv';
export type { CsvCell } from './http/csv';
export { CSV_TYPE } from './http/download';
export type { Download } from './http/download';
export { FileQueue } from './http/FileQueue';
export { EVEN_WITHOUT_APP, PUBLIC, SIGNED_IN, SIGNED_IN_OR_TOKEN } from './http/guard';
export type { Guard, Reach } from './http/guard';
export { handleError } from './http/handleError';
export { networkOf } from './http/networkOf';
export { API_PREFIX, createRouter } from './http/router';
export type { AddRoute } from './http/router';
export type { Paths, Services } from './http/services';
export { setUpApi, ZOD_SCHEMAS } from './http/setUpApi';
export { tableDownload } from './http/tableDownload';
export { hashToken, newToken } from './http/tokens';
export { MAX_XLSX_ROWS } from './http/xlsx';
export { digestFindings, reportFindings } from './i18n/findingReport';
export type { FindingDigest } from './i18n/findingReport';
export { ISO_ENTRIES, localName } from './i18n/localName';
export type { MessageCode } from './i18n/messages';
export { loadMessages, translatorFor } from './i18n/translator';
export type { Translator } from './i18n/translator';
export { createMailDelivery } from './mail/deliverMail';
export { readMailFailures } from './mail/failures';
export { queueMail } from './mail/queueMail';
export type { MailContent } from './mail/renderMail';
export { resealMail } from './mail/sealedMail';
export { smtpOptions } from './mail/smtpOptions';
export { createMailTransport, outboxDir } from './mail/transport';
export { platformMessages } from './messages';
export { codeNames, readRoleLabels } from './names/codeNames';
export { readCountryName, readCountryNames } from './names/countryNames';
export { addProgress, reportProgress } from './progress/reportProgress';
export { loadSecret, secretFile } from './secrets/keys';
export { compareSecret, forgetSecretInUse, recordSecretInUse } from './secrets/secretInUse';
export { seal, unseal } from './secrets/seal';
export { readSettings } from './settings/settings';
export type { DatabaseSettings, Settings } from './settings/settings';
export { StartupError } from './settings/StartupError';
export type { SheetEdit, WrittenCell } from './spreadsheets/patchSheet';
export { writeSheets } from './spreadsheets/writeSheets';
export {
  addCount,
  clearAccountCounts,
  DAY_MS,
  HOUR_MS,
  MINUTE_MS,
  readCount,
  refund,
  spend,
  tooOften,
} from './throttle/throttle';
export type { Allowance } from './throttle/throttle';
export { ownerOf } from './workers/caller';
export { freeMemory, limitHeapGrowth } from './workers/freeMemory';
export type { Demand } from './workers/lanes';
export type { TaskAnswer, TaskMessage } from './workers/messages';
export { startWorkers } from './workers/pool';
export { runTask } from './workers/runTask';
