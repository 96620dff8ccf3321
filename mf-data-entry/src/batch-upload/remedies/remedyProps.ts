import type { ApiFailure } from '@amc-portal/shared-sdk';
import type { UploadResult } from '@amc-portal/shared-sdk/contract';
import type { Upload, UploadChoices } from '../api';

/** A remedy looks at a preview's outcome, and shows itself where a choice would help. */
export interface RemedyProps {
  upload: Upload;
  result: UploadResult | undefined;
  error: ApiFailure | null;
  onChoose: (change: UploadChoices) => void;
}
