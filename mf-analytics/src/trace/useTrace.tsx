import { useCan } from '@amc-portal/shared-sdk';
import type { Sent } from '@amc-portal/shared-sdk/contract';
import { useCountryChoice, useViewState } from '@amc-portal/shared-sdk/ui';
import type { ReactElement } from 'react';
import { TRACE_PREFIX, TraceDialog } from './TraceDialog';

type TraceQuery = Sent<'GET aggregate-data/trace/', 'query'>;

/** Opens the rows behind a figure, which is named and described by the filters that give it. */
export type OpenTrace = (figure: string, query: TraceQuery) => void;

const KEYS = [
  'trace',
  'figure',
  ...['page', 'search', 'page_size'].map((key) => TRACE_PREFIX + key),
];
const CLOSED = Object.fromEntries(KEYS.map((key) => [key, undefined]));

/** Undefined where the user may not see the country's rows. */
export function useOpenTrace(country: string | undefined): OpenTrace | undefined {
  const [, changeView] = useViewState(...KEYS);
  const isReached = useCountryChoice(country).country === country;
  if (!useCan()('view_glassproductdata') || !isReached) return undefined;
  return (figure, query) => {
    const filled = Object.entries(query).flatMap(([name, value]) =>
      value ? [[name, String(value)]] : [],
    );
    changeView({ ...CLOSED, figure, trace: new URLSearchParams(filled).toString() });
  };
}

/** The address holds the open trace, so that Back from a row returns to it. */
export function OpenedTrace(): ReactElement | null {
  const [{ trace, figure = '' }, changeView] = useViewState(...KEYS);
  if (!trace) return null;
  return (
    <TraceDialog
      figure={figure}
      query={Object.fromEntries(new URLSearchParams(trace))}
      onClose={() => changeView(CLOSED)}
    />
  );
}
