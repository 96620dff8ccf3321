import { readFindingDigest, readFindings } from '../upload-history/storedFindings';
import { undoUpload } from '../upload-history/undoUpload';
import { deleteAllRows, deleteRows } from './deleteRows';

export const rowTasks = { deleteAllRows, deleteRows, readFindingDigest, readFindings, undoUpload };
