import { readFileLines, readUploadLines } from './fileLines';
import { holdFile, withHeldFiles } from './heldFiles';
import { importUpload } from './importUpload';
import { inspectTable } from './inspectTable';
import { markUpload } from './marking/markUpload';

export const uploadTasks = {
  holdFile,
  importUpload: withHeldFiles(importUpload),
  inspectTable: withHeldFiles(inspectTable),
  markUpload: withHeldFiles(markUpload),
  readFileLines: withHeldFiles(readFileLines),
  readUploadLines,
};
