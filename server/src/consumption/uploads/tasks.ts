import { ofOneMoment } from '../../platform';
import { readFileLines, readUploadLines } from './fileLines';
import { holdFile, withHeldFiles } from './heldFiles';
import { importUpload } from './importUpload';
import { inspectTable } from './inspectTable';
import { markUpload } from './marking/markUpload';

export const uploadTasks = {
  holdFile,
  importUpload: withHeldFiles(importUpload),
  inspectTable: withHeldFiles(inspectTable),
  markUpload: withHeldFiles(ofOneMoment(markUpload)),
  readFileLines: withHeldFiles(ofOneMoment(readFileLines)),
  readUploadLines,
};
