import { Alert } from 'antd';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { useTexts } from '../texts';
import { useCountryName } from './api';

/** For a country that the address names. It does not tell whether there is anything to hide. */
export function UnseenCountry({
  iso3,
  hasWayOut,
}: {
  iso3: string;
  hasWayOut?: boolean;
}): ReactElement {
  const t = useTexts();
  return (
    <Alert
      type="warning"
      showIcon
      title={t('country.unseen', { country: useCountryName(iso3) })}
      description={hasWayOut && <Link to={{ search: '' }}>{t('country.openOwn')}</Link>}
    />
  );
}
