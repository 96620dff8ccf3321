const HEADER =
  'COUNTRY,YEAR,PRODUCT_ID,LABEL,PACKSIZE,ROUTE_ADMIN,STRENGTH,STRENGTH_UNIT,ATC5,SECTOR,TOTAL_PACKAGES';

/** Each row is one package of 30 × 500 mg of amoxicillin, whose dose is 1.5 g. */
export const DDD_PER_ROW = 10;

/** Invented sales as CSV. Files of different names share no product, so they can be appended. */
export function uniformSales(
  name: string,
  country: string,
  years: number[],
  rowsPerYear: number,
): File {
  const lines = years.flatMap((year) =>
    Array.from(
      { length: rowsPerYear },
      (_, id) => `${country},${year},${name}-${id},Invented ${name},30,O,500,MG,J01CA04,PUB,1`,
    ),
  );
  return new File([[HEADER, ...lines].join('\n')], `${name}.csv`);
}
