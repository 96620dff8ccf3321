import { Button, Flex, Typography } from 'antd';
import { lazy, Suspense, useState, type ReactElement } from 'react';
import { useTexts } from './texts';
import { WRAPPING } from './wrapping';

const UploadBrands = lazy(async () => ({
  default: (await import('../brands/UploadBrands')).UploadBrands,
}));

interface RegisterOfferProps {
  country: string;
  isReading: boolean;
  onStored: () => void;
}

/** The upload of a register in place, since leaving the page would drop the file. */
export function RegisterOffer({ country, isReading, onStored }: RegisterOfferProps): ReactElement {
  const t = useTexts();
  const [isOpen, setIsOpen] = useState(false);
  return (
    <Flex wrap align="center" gap="8px 12px">
      <Button style={WRAPPING} loading={isReading} onClick={() => setIsOpen(true)}>
        {t('brand.upload')}
      </Button>
      <Typography.Text type="secondary" style={{ flex: '1 1 260px' }}>
        {t(isReading ? 'brand.reading' : 'brand.offer')}
      </Typography.Text>
      {isOpen && (
        <Suspense>
          <UploadBrands
            isCountryFixed
            country={country}
            onStored={onStored}
            onClose={() => setIsOpen(false)}
          />
        </Suspense>
      )}
    </Flex>
  );
}
