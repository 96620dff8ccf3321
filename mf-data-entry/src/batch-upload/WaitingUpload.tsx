import type { WaitingReport } from '@amc-portal/shared-sdk/contract';
import { EmptyState, QueryStates, Section } from '@amc-portal/shared-sdk/ui';
import { useState, type ReactElement } from 'react';
import { UNNAMED_SOURCE } from '../sources/api';
import { useWaiting } from '../supplier/api';
import { SendBack } from '../supplier/Decisions';
import { ReportLine } from '../supplier/ReviewList';
import { useTexts as useSupplierTexts } from '../supplier/texts';
import { DeliveryFields } from './DeliveryFields';
import { ScopeFields } from './ScopeFields';
import { useTexts } from './texts';
import { UploadReview } from './UploadReview';
import { useFileChoices } from './useFileChoices';

function Review({ country, report }: { country: string; report: WaitingReport }): ReactElement {
  const t = useTexts();
  // The bytes are on the server. The preview needs only the name.
  const [file] = useState(() => new File([], report.name));
  const { choices: chosen, choose } = useFileChoices(country);
  const choices = { months: report.months, ...chosen, source: report.source || UNNAMED_SOURCE };
  return (
    <>
      <Section title={t('scope.title')}>
        <ReportLine report={report}>
          <SendBack report={report} />
        </ReportLine>
        <ScopeFields isCountryFixed />
        <DeliveryFields isSourceFixed choices={choices} onChoose={choose} />
      </Section>
      <Section title={t('preview.title')} description={t('preview.description')}>
        <UploadReview
          {...{ country, file, choices }}
          waitingId={report.held_file}
          onChoose={choose}
        />
      </Section>
    </>
  );
}

/** The usual preview, of a file that a supplier sent. Storing the file accepts it. */
export function WaitingUpload({ country, id }: { country: string; id: number }): ReactElement {
  const t = useSupplierTexts();
  return (
    <QueryStates query={useWaiting(country)}>
      {({ results }) => {
        const report = results.find((one) => one.id === id && one.kind === 'file');
        return report ? (
          <Review key={id} country={country} report={report} />
        ) : (
          <EmptyState title={t('gone')} />
        );
      }}
    </QueryStates>
  );
}
