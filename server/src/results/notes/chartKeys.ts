/** The charts of one country. Their notes' keys are such as `aware NPL 2023` and `trend NPL`. */
const COUNTRY_CHARTS = [
  'trend',
  'aware',
  'atc',
  'aware-trend',
  'route',
  'level',
  'substances-O',
  'substances-P',
  'change',
  'province-ranking',
  'did months',
  'access months',
  'aware months',
] as const;
export type CountryChart = (typeof COUNTRY_CHARTS)[number];

const DASHBOARD_FILTERS = ['scope', 'sector', 'level', 'province', 'source', 'group'];
const COMPARISON_FILTERS = ['scope', 'aware', 'roa', 'atc3'];
/** These hold one name, which may have a comma in it. */
const NAMES = ['province', 'source'];

export function countryChartOf(key: string): CountryChart | undefined {
  const name = /^(.+?) [A-Z]{3}(?: \d{4}){0,2}$/.exec(key)?.[1];
  return COUNTRY_CHARTS.find((chart) => chart === name);
}

/** Whether a chart sets countries, or their provinces, side by side. */
export function isRegional(key: string): boolean {
  return /^(?:comparison |map \d{4}$|provinces [A-Z]{3} \d{4}$)/.test(key);
}

/** What a page's address may hold that changes a chart's figures, and that its key does not say. */
function filterNamesOf(key: string): string[] {
  if (key.startsWith('comparison lines')) return [...COMPARISON_FILTERS, 'years', 'lines'];
  if (key.startsWith('comparison ')) return COMPARISON_FILTERS;
  return isRegional(key) ? ['measure'] : DASHBOARD_FILTERS;
}

/** Equal for two notes on one chart if they are on the same figure. Empty if nothing narrows it. */
export function filtersOf({ chart, link }: { chart: string; link: string }): string {
  const query = new URLSearchParams(/\?([^#]*)/.exec(link)?.[1]);
  return filterNamesOf(chart)
    .flatMap((name) => {
      const value = query.get(name);
      if (!value || (name === 'measure' && value === 'did')) return [];
      const items = NAMES.includes(name) ? [value] : value.split(',').map((item) => item.trim());
      return JSON.stringify([name, ...[...new Set(items)].sort()]);
    })
    .join();
}

/** Whether a note's chart was narrowed to a source. */
export function isOnSource(link: string): boolean {
  return /[?&]source=/i.test(link);
}
