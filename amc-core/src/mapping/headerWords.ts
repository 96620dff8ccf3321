import { textKey } from '../sheets/textKey';
import { parsePeriod, type PeriodReading } from '../reading/periods/parsePeriod';
import type { PeriodFormat } from './mapping';

/** What a word in a header speaks of, in English, French, Spanish and Arabic. */
const WORDS = {
  product:
    'label description desc product products item items article medicine drug medication brand désignation libellé produit médicament spécialité producto artículo descripción medicamento fármaco صنف منتج دواء وصف بيان مستحضر',
  name: 'name nom nombre generic inn dci molecule substance اسم',
  party:
    'customer client buyer supplier manufacturer vendor facility pharmacy group category class fournisseur fabricant laboratoire pharmacie famille catégorie classe cliente proveedor fabricante laboratorio farmacia grupo categoría عميل زبون مورد شركة صيدلية فئة',
  code: 'code id no nr ref sku ean gtin cip barcode batch lot invoice référence numéro facture código clave referencia lote factura رمز كود رقم',
  quantity:
    'quantity quantities qty qnty out dispatched issues distributed usage quantidade qtd المصروف المنصرف المستهلك sold dispensed issued consumed consumption quantité quantités qté qtés vendu vendus vendue vendues consommation sorties cantidad cantidades cant vendido vendidos vendida vendidas consumo salidas كمية كميات مباعة مبيعة استهلاك',
  count: 'units unités unidades nb nbre nombre count عدد وحدات',
  packages: 'packages packs pkgs boxes boîtes conditionnements cajas envases paquetes عبوات علب',
  singles:
    'tablets tabs capsules vials ampoules pieces pcs comprimés gélules comprimidos tabletas cápsulas viales ampollas أقراص حبات كبسولات',
  loose: 'loose vrac suelta sueltas suelto sueltos fracción fracciones avulsos فرط مفردة',
  money:
    'price prices value values amount cost revenue turnover discount tax vat margin rate usd eur gbp xof xaf cfa fcfa $ € £ % prix pu valeur montant coût ht ttc tva remise ca chiffre precio pvp valor importe monto costo coste iva descuento سعر قيمة مبلغ تكلفة ثمن خصم',
  stock:
    'stock stocks balance inventory hand soh opening closing available remaining ordered expired ddd kg weight solde inventaire disponible restante commandée existencia existencias saldo inventario pedida مخزون رصيد متبقية ytd cumulative cumul cumulée acumulado acumulada تراكمي beginning ending initial initiale inicial losses loss lost damaged adjustment adjustments pertes ajustements périmée périmés pérdidas ajustes vencida تالف',
  outflow:
    'outward outwards sold dispensed issued issues consumed consumption used usage distributed dispatched délivrée délivrées out net sales vendu vendus vendue vendues ventes consommation consommée consommées consommés sortie sorties dispensée distribuée nette vendido vendidos vendida vendidas ventas consumo consumida consumidas salida salidas dispensada despachada neta مباعة مبيعة مبيعات استهلاك مستهلك مستهلكة مصروف مصروفة منصرف منصرفة صافي صافية',
  net: 'net nette neta neto consumed consommée consumida صافي صافية',
  inflow:
    'inward inwards incoming received receipts purchased purchases bought gross reçue reçues reçus entrée entrées achetée achats brute brut recibida recibidas recibido entrada entradas comprada compras bruta recebida مستلمة واردة وارد مشتراة مشتريات',
  estimate:
    'reorder backorder backordered reserved py ly requested required requisitioned approved forecast average avg target budget demandée demandées moyenne prévue solicitada requerida promedio مطلوبة متوسط',
  free: 'free foc scheme samples bonus gratis gratuit gratuite gratuits gratuites ug offerts bonificación bonificada bonificadas bonificados gratuita gratuitas مجاني مجانية بونص',
  returned:
    'returned returns return retour retours retournée retournées devuelta devueltas devolución devoluciones مرتجع مرتجعة مرتجعات',
  volume: 'volume vol volumen',
  liquid: 'ml solution bottle flacon frasco solución مل',
  week: 'week wk semaine semana أسبوع',
  sales: 'sales total ventes vente ventas venta مبيعات إجمالي مجموع',
  month: 'month mois mes شهر',
  quarter: 'quarter qtr trimestre ربع',
  date: 'date period période fecha periodo تاريخ فترة',
  expiry:
    'expiry expiration expires exp mfg manufacture due péremption fabrication échéance caducidad vencimiento fabricación انتهاء صلاحية',
  year: 'year fy exercice ejercicio yr année an año سنة عام',
  size: 'size packsize per pack packing presentation conditionnement colisage par présentation presentación envase por tamaño حجم عبوة',
  strength: 'strength dosage dose concentration concentración dosis potencia تركيز',
  form: 'form formulation forme galénique forma شكل',
  route: 'route roa voie vía طريق طريقة',
  unit: 'unit uom um udm uoi unité unidad وحدة',
  atc: 'atc',
  ddd: 'ddd ddds ddj',
  daily: 'daily journalière journalières quotidienne quotidiennes diaria diarias يومية',
  dose: 'dose doses dosis جرعة جرعات',
  dose_value: 'who oms assigned g mg gram grams',
  source: 'source fuente مصدر',
  hospital: 'hospital facility hôpital établissement establecimiento مستشفى منشأة',
  invoice: 'invoice document doc voucher facture bordereau factura documento albarán فاتورة مستند',
  sector: 'sector secteur قطاع',
  level: 'level niveau nivel مستوى',
  province: 'province region state provincia departamento wilaya محافظة ولاية منطقة',
  country: 'country pays país بلد دولة',
};
export type Topic = keyof typeof WORDS;

export function wordsOf(text: string): string[] {
  const spaced = text.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2');
  const words = textKey(spaced).match(/\p{L}+|[$€£%]/gu) ?? [];
  // Arabic joins its article to the word, and its final letter is typed in two ways.
  return words.map((word) => word.replace(/^(?:بال|ال)(?=...)/, '').replace(/ة$/, 'ه'));
}

const TOPICS = new Map<string, Topic[]>();
for (const [topic, words] of Object.entries(WORDS) as [Topic, string][]) {
  for (const word of wordsOf(words)) TOPICS.set(word, [...(TOPICS.get(word) ?? []), topic]);
}

/** What is yet to happen, or is only there for comparison. */
const ESTIMATE =
  /\b(?:(?:last|prior|previous) year|annee precedente|ano anterior|(?:to|on) order|to (?:invoice|deliver)|a (?:commander|facturer|livrer|pedir))\b/;

export function topicsOf(header: string): Set<Topic> {
  const words = wordsOf(header);
  const topics = new Set(words.flatMap((word) => TOPICS.get(word) ?? []));
  return words.length > 1 && ESTIMATE.test(words.join(' ')) ? topics.add('estimate') : topics;
}

export const QUANTITY_TOPICS: readonly Topic[] = ['quantity', 'packages', 'singles', 'count'];

/** "DDD", or "defined daily doses" in words. */
export function speaksOfDdd(text: string): boolean {
  const topics = topicsOf(text);
  return topics.has('ddd') || (topics.has('daily') && topics.has('dose'));
}

export function withoutTopics(text: string, topics: readonly Topic[]): string {
  return text.replace(/[\p{L}\p{M}]+/gu, (word) =>
    topics.some((topic) => topicsOf(word).has(topic)) ? '' : word,
  );
}

/** The period in a header such as `Jan 2023` or `Qty Q1`, but not in `Value Jan 2023`. */
export function periodOfHeader(
  header: string,
  format?: PeriodFormat | null,
  isDdd = false,
): PeriodReading {
  const amounts: readonly Topic[] = isDdd ? ['ddd'] : QUANTITY_TOPICS;
  const bare = withoutTopics(header, amounts);
  // "Sales qty" counts, where "Sales" alone may be money.
  const rest = bare === header ? bare : withoutTopics(bare, ['outflow']);
  const period = parsePeriod(rest.replace(/^[^\p{L}\p{N}]+/u, ''), format);
  return period === 'bare_number' ? null : period;
}

/** How many of a row's cells read like the name of a column. */
export function countNamedHeaders(cells: readonly unknown[]): number {
  const isName = (cell: unknown): boolean =>
    typeof cell === 'string' &&
    cell.length <= 60 &&
    !/\d\d|:\s*\S/.test(cell) &&
    topicsOf(cell).size > 0;
  return cells.filter(isName).length;
}
