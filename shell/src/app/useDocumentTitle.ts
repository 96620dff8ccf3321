import { useEffect } from 'react';
import { useTexts } from '../texts';
import { useProductName } from './useProductName';

export function useDocumentTitle(page: string): void {
  const title = useTexts()('documentTitle', { page, product: useProductName() });
  useEffect(() => {
    document.title = title;
  }, [title]);
}
