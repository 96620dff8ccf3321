import { useApiQuery, useCan, useProfile } from '@amc-portal/shared-sdk';
import { useIsFetching } from '@tanstack/react-query';
import { theme, Typography } from 'antd';
import { lazy, Suspense, useEffect, useState, type ReactElement } from 'react';
import { useTexts } from '../dashboard/texts';

const QUIET_MS = 300;
const ToDoList = lazy(async () => ({ default: (await import('./ToDoList')).ToDoList }));

/**
 * Asks only once the figures have come, and loads its list only if something waits. Its one line
 * is kept free from the start, so that the answer moves nothing.
 */
export function ToDo({ country }: { country: string }): ReactElement | null {
  const t = useTexts();
  const { controlHeight } = theme.useToken().token;
  const isOwn = useProfile()?.country === country;
  const can = useCan();
  const isBusy = useIsFetching() > 0;
  const [hasSettled, setHasSettled] = useState(false);
  useEffect(() => {
    const timer = isBusy ? undefined : setTimeout(() => setHasSettled(true), QUIET_MS);
    return () => clearTimeout(timer);
  }, [isBusy]);
  const isOffered = isOwn && can('view_glassproductdata') && can('add_glassproductdata');
  const toDo = useApiQuery(
    'GET sources/to-do/',
    { query: { country } },
    { enabled: hasSettled && isOffered, isSilent: true },
  ).data?.data;
  if (!isOffered) return null;

  const lists = toDo ? [toDo.late_sources, toDo.open_warnings, toDo.returned_years] : [];
  const isWaiting = Boolean(toDo?.waiting_files) || lists.flat().length > 0;
  // antd would hide an empty `Flex`.
  return (
    <div style={{ display: 'grid', gap: 8, alignItems: 'center', minHeight: controlHeight }}>
      {toDo && isWaiting && (
        <Suspense>
          <ToDoList country={country} toDo={toDo} />
        </Suspense>
      )}
      {toDo && !isWaiting && <Typography.Text type="secondary">{t('nothingToDo')}</Typography.Text>}
    </div>
  );
}
