import { toast as sonner } from 'sonner';
import { sdkText } from '../texts/sdkTexts';

/** By message, so that calls that fail together show one toast. */
const errorIds = new Map<string, string>();
let errorCount = 0;

/** Takes one error off the screen, or all of them. */
export function dismissErrors(message?: string): void {
  for (const [shown, id] of errorIds) {
    if (message !== undefined && shown !== message) continue;
    sonner.dismiss(id);
    // A new toast under the id of one that is leaving would leave with it.
    errorIds.delete(shown);
  }
}

export const toast = {
  success(message: string): void {
    dismissErrors();
    sonner.success(sdkText('toast.success'), { id: message, description: message });
  },
  error(message: string): void {
    const id = errorIds.get(message) ?? `error ${++errorCount}`;
    errorIds.set(message, id);
    sonner.error(sdkText('toast.error'), { id, description: message });
  },
};
