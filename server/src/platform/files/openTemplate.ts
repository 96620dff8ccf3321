import type { Sheet } from '@amc-portal/amc-core';
import { MIB } from '@amc-portal/shared-sdk/contract';
import { ApiError, fileRefusal } from '../errors/ApiError';
import { FileTooLarge, UnreadableFile } from '../spreadsheets/errors';
import { openPackage } from '../spreadsheets/openPackage';
import type { WorkbookPackage } from '../spreadsheets/openPackage';
import { openSheets } from './openSheets';
import type { UploadedFile } from './storeFile';

const UNZIPPED_BYTES = 100 * MIB;

export interface Template extends WorkbookPackage {
  sheets: Sheet[];
}

async function refusing<Result>(work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof UnreadableFile) throw fileRefusal([error.finding]);
    if (!(error instanceof FileTooLarge)) throw error;
    throw new ApiError(413, 'file_unzipped_too_large', { mebibytes: UNZIPPED_BYTES / MIB });
  }
}

/**
 * Opens a workbook that is to be filled. Null unless it is xlsx or xlsm and has the wanted sheets,
 * which is known before any cell is read. Call it in a worker.
 */
export async function openTemplate(
  file: UploadedFile,
  isWanted: (sheetNames: string[]) => boolean,
): Promise<Template | null> {
  const opened = await refusing(() => openPackage(Buffer.from(file.bytes), UNZIPPED_BYTES));
  if (!opened || !isWanted(opened.sheetNames)) return null;
  return {
    ...opened,
    sheets: await openSheets(file),
    fill: (edits) => refusing(() => opened.fill(edits)),
  };
}
