export const MIB = 1024 * 1024;

export const LIMITS = {
  fileBytes: 50 * MIB,
  unzippedBytes: 500 * MIB,
  fileRows: 500_000,
  jsonBytes: MIB,
  findingsInReply: 1000,
} as const;
