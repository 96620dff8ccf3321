import type { Sheet } from '@amc-portal/amc-core';
import { LIMITS, MIB } from '@amc-portal/shared-sdk/contract';
import { ApiError, fileRefusal } from '../errors/ApiError';
import { FileTooLarge, UnknownEncoding, UnreadableFile } from '../spreadsheets/errors';
import { readSheets } from '../spreadsheets/readSheets';
import type { UploadedFile } from './storeFile';

/** Reads an uploaded table, or refuses it as the API does. Call it in a worker. */
export async function openSheets(
  file: UploadedFile,
  options?: Parameters<typeof readSheets>[1],
): Promise<Sheet[]> {
  try {
    return await readSheets(file.bytes, options);
  } catch (error) {
    if (error instanceof UnreadableFile) throw fileRefusal([error.finding]);
    if (error instanceof UnknownEncoding) {
      const { encoding } = error;
      throw new ApiError(422, 'encoding_unknown', { encoding }, { field: 'encoding' });
    }
    if (!(error instanceof FileTooLarge)) throw error;
    throw error.limit === 'rows'
      ? new ApiError(413, 'file_too_many_rows', { rows: LIMITS.fileRows })
      : new ApiError(413, 'file_unzipped_too_large', { mebibytes: LIMITS.unzippedBytes / MIB });
  }
}
