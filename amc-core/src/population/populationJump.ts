const LARGEST_USUAL_CHANGE = 0.1;

/** The change on the year before, as a share, where it is more than a real population makes. */
export function populationJump(population: number, yearBefore: number | undefined): number | null {
  if (yearBefore === undefined) return null;
  const change = (population - yearBefore) / yearBefore;
  return Math.abs(change) > LARGEST_USUAL_CHANGE ? change : null;
}
