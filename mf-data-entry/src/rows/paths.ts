export const BATCH_PATH = '/data-entry/module/aggregated-data';
export const UPLOAD_PATH = `${BATCH_PATH}/preliminary-form`;
export const SUBMISSION_PATH = '/data-entry/module/glass-data/submission';
export const ENTRY_PATH = '/data-entry/module/glass-data/details/:id';

export function rowPath(id: number): string {
  return `${BATCH_PATH}/details/${id}`;
}

export function uploadRowsPath(uploadId: number): string {
  return `${BATCH_PATH}?tab=rows&upload=${uploadId}`;
}
