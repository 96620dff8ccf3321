import { textKey } from '../../sheets/textKey';

/** Arabic joins its article to the word, and its final letter is typed in two ways. */
export function wordsOf(text: string): string[] {
  const words = textKey(text.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')).match(/\p{L}+/gu) ?? [];
  return words.map((word) => word.replace(/^(?:بال|ال)(?=...)/, '').replace(/ة$/, 'ه'));
}

function wordSet(words: string): ReadonlySet<string> {
  return new Set(wordsOf(words));
}

/** What a word in a column of types says of a line, in English, French, Spanish, Portuguese and Arabic. */
const VALUE_WORDS = {
  /** Goods that left for a patient or a customer. */
  issue: wordSet(
    'sale sales sold sell invoice invoiced inv issue issues issued dispense dispensed dispensing dispensation consumption consumed vente ventes vendu facture sortie sorties consommation venta ventas vendido factura salida salidas dispensación consumo venda vendas fatura saída بيع مبيعات مباع فاتورة صرف منصرف استهلاك',
  ),
  /** A state or a customer that casts no doubt on a sale. */
  ordinary: wordSet(
    'posted paid unpaid completed complete done delivered delivery shipped confirmed approved valid validated active closed ok normal regular standard cash domestic local retail pharmacy pharmacies hospital hospitals clinic clinics patient inpatient outpatient public private government community chemist drugstore doctor validé validée payé payée livré livrée livraison terminé actif comptant pharmacie officine hôpital clinique privé privée publique pagado pagada entregado entregada entrega completado confirmado activo vigente contado nacional farmacia clínica privado privada público pública مرحل مدفوع مدفوعة مكتمل معتمد نقدي نقدية آجل محلي صيدلية صيدليات مستشفى مستشفيات عيادة خاص حكومي',
  ),
  return: wordSet(
    'return returns returned refund rma retour retours retourné avoir avoirs devolución devoluciones devuelto devuelta abono devolução devoluções مرتجع مرتجعات مردود مردودات إرجاع',
  ),
  /** It may be no consumption in the country. */
  other: wordSet(
    'export exports exported reexport expired expiry damaged damage broken destroyed destruction disposal loss losses lost wastage waste writeoff written scrap transfer transfers transferred intercompany receipt receipts received purchase purchases grn adjustment adjustments stocktake opening closing cancelled canceled cancel cancellation void voided reversed reversal deleted rejected draft proforma quote quotation pending sample samples donation recall recalled veterinary exportation exporté périmé périmés périmée péremption casse avarié perte pertes détruit transfert transferts réception entrée entrées achat achats ajustement inventaire annulé annulée annulation brouillon devis échantillon exportación exportaciones vencido vencidos vencida caducado caducados dañado merma pérdida baja traslado traspaso transferencia recepción entrada entradas ingreso compra compras ajuste anulado anulada cancelado cancelada borrador muestra donación exportação تصدير منتهي منتهية تالف توالف إتلاف تحويل تحويلات استلام وارد شراء مشتريات تسوية جرد ملغى ملغي ملغاة ملغية إلغاء مسودة عينات تبرع',
  ),
};

const FILLERS = wordSet(
  'a to from of by the de du des la le au al del por par en من إلى customer customers client clients cliente clientes goods stock tax note order عميل عملاء',
);
const CREDIT_NOTE =
  /^(?:sales? )?(?:cn|nc|credit (?:note|memo)s?|notes? de credit|notas? (?:de )?credito|اشعار داين|اشعار دائن)$/;
const CREDIT_NUMBER = /^(cn|crn|cm|nc|av|avr|ret|rtn|rma|rinv|dev)[-/ _]?\d/i;

/** A pivot table's rows may be other measures than sales. */
const OTHER_MEASURE =
  /^(?:budget|forecast|target|prevision|presupuesto|soh|(?:end|ending|beginning|stock) balance|stock on hand|(?:sum of |somme de |suma de )?(?:amount|value|montant|valeur|importe))$/;

export type MovementKind = keyof typeof VALUE_WORDS | 'unknown';

/** A value is a sale or a return only if every word of it agrees: "Return to supplier" is neither. */
export function movementKindOf(text: string): MovementKind {
  const all = wordsOf(text);
  if (CREDIT_NOTE.test(all.join(' '))) return 'return';
  if (OTHER_MEASURE.test(all.join(' '))) return 'other';
  const words = all.filter((word) => !FILLERS.has(word));
  const has = (kind: keyof typeof VALUE_WORDS): boolean =>
    words.some((word) => VALUE_WORDS[kind].has(word));
  if (has('other')) return 'other';
  const isKnown = words.every(
    (word) =>
      Object.values(VALUE_WORDS).some((known) => known.has(word)) ||
      (word === 'credit' && words.some((one) => /^(?:sales?|vente)$/.test(one))),
  );
  if (has('return')) return isKnown ? 'return' : 'other';
  if (!isKnown || words.length === 0) return 'unknown';
  return has('issue') ? 'issue' : 'ordinary';
}

/** The letters of a document's number, if they are those of credit notes. */
export function creditPrefixOf(text: string): string | undefined {
  return CREDIT_NUMBER.exec(text)?.[1]?.toUpperCase();
}

const INVOICE = /\b(?:invoices?|factures?|facturas?)\b|^(?:fa|fac|fc|inv)[-/ _]?\d|فاتور/i;
const EARLIER_DOCUMENT =
  /\b(?:order|delivery|commande|livraison|pedido|albar[aá]n|remisi[oó]n)\b|طلب|تسليم/i;
const EARLIER_NUMBER = /^(bl|bc|dn|so|alb|ped)[-/ _]?\d/i;
const INWARD_NUMBER = /^(\w+\/(?:in|int|ret)|grn)[-/ _]?\d/i;

/**
 * For a column of documents, what to call those that may be no sale: a receipt's number, or an
 * order or delivery note beside invoices, which may repeat it.
 */
export function createDocumentDoubt(texts: readonly string[]): (text: string) => string | null {
  const hasInvoices = texts.some((text) => INVOICE.test(text));
  return (text) => {
    const [, prefix] =
      INWARD_NUMBER.exec(text) ?? ((hasInvoices && EARLIER_NUMBER.exec(text)) || []);
    if (prefix) return `${prefix.toUpperCase()}…`;
    return hasInvoices && !/\d/.test(text) && EARLIER_DOCUMENT.test(text) ? text : null;
  };
}

const HEADER_WORDS = {
  type: wordSet(
    'type types kind nature category class tipo clase naturaleza catégorie categoría نوع طبيعة فئة',
  ),
  movement: wordSet(
    'movement movements mvt transaction transactions trans txn trx operation mouvement opération movimiento transacción operación movimento operação حركة عملية معاملة',
  ),
  status: wordSet('status statut état estatus situación حالة'),
  typed: wordSet(
    'document doc voucher vch invoice entry order sale sales line record customer client buyer account pièce facture vente documento comprobante factura venta cliente مستند سند فاتورة عميل زبون بيع',
  ),
  product: wordSet(
    'product item drug medicine registration aware produit article producto artículo payment paiement pago صنف منتج دواء دفع',
  ),
  number: wordSet('no nr num number id ref date time numéro número fecha رقم تاريخ'),
  origin: wordSet(
    'origin manufacturer manufacture manufacturing mfg mfr made maker producer supplier vendor holder mah origine fabricant fabrication provenance laboratoire fournisseur origen fabricante fabricación procedencia laboratorio proveedor منشأ صنع مصنع مصنعة مورد',
  ),
  country: wordSet(
    'country countries iso market destination pays marché país países mercado destino بلد دولة سوق وجهة',
  ),
};

export function headerSays(header: string, topic: keyof typeof HEADER_WORDS): boolean {
  return wordsOf(header).some((word) => HEADER_WORDS[topic].has(word));
}

/** As "Transaction type" and "Status" do, and "Product type" does not. */
export function namesLineTypes(header: string): boolean {
  const says = (topic: keyof typeof HEADER_WORDS): boolean => headerSays(header, topic);
  if (says('product') || says('number')) return false;
  return says('movement') || says('status') || (says('type') && says('typed'));
}

const CODED_HEADER =
  /^(?:mvt|mvty|bwart|billt|billty|billingtype|fkart|dc|dcind|drcr|shkzg|sens|sentido|inout|io|es|scenario|indicator|indicateur|indicador|metric|values|valeurs|valores|keyfigures?)$/;
const BARE_TYPE = /^(?:type|tp|typ|tipo|نوع|النوع)$/;
const PRODUCT_CODE = /^(?:tab|cap|inj|syr|sus|otc|rx|pom|gen|pub|pri|[abchpven])$/i;
const DIRECTION = /^(?:in|out|inwards?|outwards?)$/i;

/** Whether a column's few values are a system's own codes for kinds of line, as `101` and `601` under "MvT". */
export function holdsLineCodes(header: string, values: readonly string[]): boolean {
  if (values.length < 2) return false;
  const key = wordsOf(header).join('');
  if (CODED_HEADER.test(key) || values.every((value) => DIRECTION.test(value))) return true;
  const isCodes = values.every((value) => /^[a-z\d]{1,3}$/i.test(value));
  return BARE_TYPE.test(key) && isCodes && !values.some((value) => PRODUCT_CODE.test(value));
}

const YES = wordSet('yes y true x oui o vrai sí s verdadero sim نعم');
const NO = wordSet('no n false non faux falso não لا');

export function flagOf(text: string): boolean | undefined {
  const key = textKey(text);
  if (key === '1' || YES.has(key)) return true;
  return key === '' || key === '0' || NO.has(key) ? false : undefined;
}
