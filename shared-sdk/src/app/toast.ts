import { toast as sonner } from 'sonner';
import { sdkText } from '../texts/sdkTexts';

// The message is the id, so calls that fail together show one toast.
export const toast = {
  success(message: string): void {
    sonner.success(sdkText('toast.success'), { id: message, description: message });
  },
  error(message: string): void {
    sonner.error(sdkText('toast.error'), { id: message, description: message });
  },
};
