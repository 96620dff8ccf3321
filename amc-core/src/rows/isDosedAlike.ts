import type { ProductRow, Product, SubstanceRow } from './row';

type Dosed = (Product & Pick<ProductRow, 'kind'>) | SubstanceRow;

/** Whether both are products that agree in every field that decides their DDD per package. */
export function isDosedAlike(a: Dosed, b: Dosed): boolean {
  return (
    a.kind === 'product' &&
    b.kind === 'product' &&
    a.atc5 === b.atc5 &&
    a.route === b.route &&
    a.salt === b.salt &&
    a.combination === b.combination &&
    a.packsize === b.packsize &&
    a.strength === b.strength &&
    a.strengthUnit === b.strengthUnit &&
    a.concentrationVolume === b.concentrationVolume &&
    a.volume === b.volume
  );
}
