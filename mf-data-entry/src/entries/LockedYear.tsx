import { useHasPage } from '@amc-portal/shared-sdk';
import { Alert } from 'antd';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { ENTRIES_PATH } from './api';
import { useTexts } from './texts';

const SUBMISSION_PATH = `${ENTRIES_PATH}/submission`;

export function LockedYear({ country, year }: { country: string; year: number }): ReactElement {
  const t = useTexts();
  return (
    <Alert
      type="warning"
      showIcon
      title={t('locked', { year })}
      description={
        <>
          {t('lockedText')}{' '}
          {useHasPage(SUBMISSION_PATH) && (
            <Link to={`${SUBMISSION_PATH}?country=${country}&year=${year}`}>
              {t('toSubmission')}
            </Link>
          )}
        </>
      }
    />
  );
}
