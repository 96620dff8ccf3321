export const MIB = 1024 * 1024;

export const LIMITS = {
  fileBytes: 50 * MIB,
  supplierFileBytes: 10 * MIB,
  /** A workbook to fill, such as WHO's. */
  templateBytes: 20 * MIB,
  unzippedBytes: 500 * MIB,
  fileRows: 500_000,
  fileLastRow: 2_000_000,
  fileColumns: 2000,
  /** From A1 to the last filled row and column, over all sheets. */
  fileCells: 50_000_000,
  fileLineLength: 1_000_000,
  pictureBytes: 5 * MIB,
  jsonBytes: MIB,
  findingsInReply: 1000,
} as const;

/** Carries the token of a supplier's link. */
export const LINK_HEADER = 'x-supplier-link';

/** Names one attempt at a change, so that sending it again does not repeat it. */
export const ATTEMPT_HEADER = 'idempotency-key';

/** The caller's own name for a call's work, by which to follow or cancel it. */
export const JOB_HEADER = 'x-job-id';

export const PASSWORD_LENGTH = { least: 12, most: 128 } as const;

/** A session ends after this many days without use, and at the latest this many after its sign-in. */
export const SESSION_DAYS = { idle: 15, most: 30 } as const;

/** A browser sets this cookie at logout, and keeps it until the server has ended the session. */
export const SIGNED_OUT_COOKIE = 'signed_out';
