import { useHasPage } from '@amc-portal/shared-sdk';
import type { MappingUsed } from '@amc-portal/shared-sdk/contract';
import { Button } from 'antd';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { useIsSaving, type Upload, type UploadChoices } from '../batch-upload/api';
import { Offer } from '../batch-upload/remedies/Offer';
import { REGISTRY_PATH } from '../registry/api';
import { MappingFacts } from './MappingFacts';
import { SavedAnswers } from './SavedAnswers';
import { useTexts } from './texts';

interface MappingSummaryProps {
  upload: Upload;
  /** A refused file tells only where its mapping came from. */
  used: Pick<MappingUsed, 'origin'> & Partial<MappingUsed>;
  onChoose: (change: UploadChoices) => void;
  onChange: () => void;
}

/** Says how a file whose headers are not ours was read. */
export function MappingSummary(props: MappingSummaryProps): ReactElement {
  const { upload, used, onChoose, onChange } = props;
  const t = useTexts();
  const isSaving = useIsSaving();
  const hasRegistry = useHasPage(REGISTRY_PATH);
  const { origin, mapping, skipped } = used;

  return (
    <Offer type="info" title={t(`summary.${origin}.title`)} text={t(`summary.${origin}.text`)}>
      {mapping && <MappingFacts mapping={mapping} />}
      {mapping && <SavedAnswers {...{ upload, mapping, onChoose }} />}
      {hasRegistry && skipped && skipped.lines > 0 && (
        // A new tab, since leaving this page would drop the file.
        <Link
          target="_blank"
          to={`${REGISTRY_PATH}?tab=skipped&country=${upload.country}`}
          style={{ textDecoration: 'underline' }}
        >
          {t('summary.seeSkipped')}
        </Link>
      )}
      <Button disabled={isSaving} onClick={onChange}>
        {t('change')}
      </Button>
    </Offer>
  );
}
