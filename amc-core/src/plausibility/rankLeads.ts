import type { Lead } from './lead';

/** A lead is a cause of an odd total if it accounts for this part of it. */
const EXPLAINS = 0.25;

/** By effect, except that an odd total stands below the leads that explain it. */
export function rankLeads(leads: Lead[], totals: Lead[]): Lead[] {
  const weighed = leads.map((lead) => ({ lead, weight: weightOf(lead) }));
  for (const total of totals) {
    const causes = leads.filter(({ effect }) => (effect ?? 0) / (total.effect ?? 0) >= EXPLAINS);
    weighed.push({
      lead: causes.length > 0 ? { ...total, cause: 'above' } : total,
      weight: causes.reduce((least, cause) => Math.min(least, weightOf(cause)), weightOf(total)),
    });
  }
  // The sort is stable, so a total that weighs as much as its cause stays after it.
  return weighed.sort((a, b) => b.weight - a.weight).map(({ lead }) => lead);
}

function weightOf({ effect, sizeInDoubt = 0 }: Lead): number {
  return Math.abs(effect ?? sizeInDoubt);
}
