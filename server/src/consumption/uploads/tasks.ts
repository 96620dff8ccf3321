import { importUpload } from './importUpload';
import { markUpload } from './marking/markUpload';

export const uploadTasks = { importUpload, markUpload };
