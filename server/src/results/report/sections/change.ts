import { CHANGE_PARTS } from '@amc-portal/amc-core';
import type {
  ExplainedChange,
  ReportBlock,
  ReportSection,
  YearChange,
} from '@amc-portal/shared-sdk/contract';
import { bullets, chart, COLORS, paragraphs } from '../blocks';
import type { MarkedRow } from '../blocks';
import { listedCaveats, periodOf, said, yearOf } from '../caveats';
import type { Facts, YearTotal } from '../readFacts';
import type { Wording } from '../wording';
import { yearRow } from './consumption';

type Explained = YearChange & { change: ExplainedChange };

/** Less than this shows as 0.00. */
const LEAST_SHOWN = 0.005;

function leadSentence(w: Wording, { from, to }: Explained): string {
  const whole = (to.did ?? 0) - (from.did ?? 0);
  const direction = whole > 0 ? 'rose' : 'fell';
  const wholeYears = Math.abs(whole) < LEAST_SHOWN ? 'same' : direction;
  // Between different months, a higher figure need not be higher consumption.
  const isPart = [from, to].some((total) => periodOf(w, total));
  return w.say(`change_${isPart ? 'partYear' : wholeYears}`, {
    from: yearOf(w, from),
    to: yearOf(w, to),
    before: w.did(from.did),
    after: w.did(to.did),
    did: w.didChange(whole),
  });
}

/** Each part that shows, largest first, then the substances whose sales moved most. */
function partSentences(w: Wording, { from, to, change }: Explained): string[] {
  const parts = CHANGE_PARTS.map((part) => ({ part, did: change.parts[part] }))
    .filter(({ did }) => Math.abs(did) >= LEAST_SHOWN)
    .sort((a, b) => Math.abs(b.did) - Math.abs(a.did))
    .map(({ part, did }) =>
      part === 'volume' || part === 'population'
        ? w.say(`change_${part}_${did > 0 ? 'up' : 'down'}`, { did: w.did(Math.abs(did)) })
        : w.say(`change_parts_${part}`, { from: from.year, to: to.year, did: w.didChange(did) }),
    );
  const movers = change.substances
    .map(({ name, parts: own }) => ({ name: w.name(name), did: own.volume + own.new + own.gone }))
    .sort((a, b) => b.did - a.did);
  const rise = movers.find(({ did }) => did >= LEAST_SHOWN);
  const fall = movers.findLast(({ did }) => did <= -LEAST_SHOWN);
  return said(
    ...parts,
    rise && w.say('change_largestRise', { name: rise.name, did: w.didChange(rise.did) }),
    fall && w.say('change_largestFall', { name: fall.name, did: w.didChange(fall.did) }),
  );
}

function waterfall(w: Wording, { from, to, change }: Explained): ReportBlock[] {
  const levels = [from.did ?? 0];
  const steps = CHANGE_PARTS.map((part): MarkedRow => {
    const [did, start = 0] = [change.parts[part], levels.at(-1)];
    levels.push(start + did);
    const color = did > 0 ? COLORS.rise : COLORS.fall;
    return { label: w.say(`change_part_${part}`), did, start, isChange: true, color };
  });
  // A yearly change is a few percent, whose parts would vanish beside 0.
  const lowest = Math.min(...levels);
  const range = Math.max(...levels) - lowest;
  const raised = Math.floor(lowest - range / 2);
  const floor = range > 0 && raised > lowest / 2 ? Math.max(0, raised) : 0;
  const totalRow = (total: YearTotal): MarkedRow => ({
    ...yearRow(w, total),
    did: total.did,
    start: floor,
    color: COLORS.main,
  });
  return chart(w, {
    id: 'change',
    title: w.say('waterfall_title'),
    description: w.say('waterfall_description'),
    kind: 'bar',
    measure: 'did',
    category: w.say('waterfall_category'),
    rows: [totalRow(from), ...steps, totalRow(to)],
    caveats: said(
      floor > 0 && w.say('waterfall_axis', { floor: w.ddd(floor) }),
      w.say('waterfall_rounding'),
      change.part_years.length > 0 && w.say('change_caveat_partYear'),
      change.coverage.some(({ cause }) => cause === 'unsplit') && w.say('change_caveat_unsplit'),
      change.is_only_one_by_province && w.say('change_caveat_provinces'),
      change.has_substance_rows && w.say('change_caveat_substanceRows'),
      // The summary speaks of the report's own year.
      ...listedCaveats(w, [from], ['provisional']),
    ),
  });
}

export function changeSection(w: Wording, { change: reply }: Facts): ReportSection | null {
  if (!reply) return null;
  const { from, to, change, obstacles } = reply;
  const section = { id: 'change', title: w.say('change_title', { from: from.year, to: to.year }) };
  if (!change) {
    const reasons = obstacles.map(({ year, reason }) => w.say(`obstacle_${reason}`, { year }));
    return {
      ...section,
      blocks: [...paragraphs([w.say('obstacle')], 'strong'), ...bullets(reasons)],
    };
  }
  const explained = { ...reply, change };
  return {
    ...section,
    blocks: [
      ...paragraphs([leadSentence(w, explained)], 'strong'),
      ...bullets(partSentences(w, explained)),
      ...waterfall(w, explained),
    ],
  };
}
