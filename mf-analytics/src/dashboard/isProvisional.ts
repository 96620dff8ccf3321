import type { Total } from '@amc-portal/shared-sdk/contract';

export function isProvisional({ status }: Total): boolean {
  return status !== 'approved';
}
