import { textKey } from '../../sheets/textKey';

/** A header's words alone: equal for `Ingredient 1` and `INGREDIENT_2`. */
export const headerStem = (header: string): string =>
  textKey(header.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2'))
    .replace(/\b(\p{L})\./gu, '$1')
    .replace(/[^\p{L}]+/gu, ' ')
    .replace(/ة/g, 'ه')
    .trim();

const ACTIVE =
  /ingredient|princip\w+ ?a[ct]+i[fv]|\bsu[bs]*stan[cz]|\bmolecul|\b(?:inn|dci|dcb|api|ifa)s?\b|\bcompo(?:sition|sicion|sicao|sizione)|denomina\w+ com[mu]|non ?proprietary|\bactives?\b (?:comp|const|moiet)|^actives$|wirkstoff|et[kc][ei]n madde|zat aktif|ماده|مواد الفعاله|مكون|تركيب|علمي/;
const GENERIC =
  /\bgeneri(?:c|k|que|co|ca)|^salts?(?: name)?$|\bscientific name|\bchemical name|جنيس/;
/** What is said about an ingredient or a product, and is not its name. */
const ABOUT =
  /\b(?:code|codigo|cod|id|no|nr|number|numero|count|qty|quantit\w+|cantidad|quantidade|unit|unite|unidad|unidade|type|tipo|class\w*|clase|group\w*|grupo|categor\w+|status|statut|estado|date|fecha|price|prix|precio|preco|origin\w*|inactive|excipient\w*|manufacturer|holder|owner|company|applicant|supplier|customer|fabricante?|titula\w+|laborato\w+|country|pays|pais)\b|رمز|كود|رقم|شركه|سعر/;
const MEASURE =
  /^(?:strength|dosage|dose|concentra\w+|teneur)\b|\b(?:strength|dosage|form|forme|forma)$/;
const BRAND =
  /\bbrand|\btrade|proprietary|\bmarque|\bmarca\b|com+ercial|specialite|especialidad|handelsname|nama dagang|تجاري/;
const PRODUCT =
  /\bprodu[ci]?t|\bprodotto|\bmedic[ai]|\bdrug|\bitem|\barti[cg]|\blabel|\blibelle|\bdesigna|\bdenomina|\bdescri|ilac adi|nama obat|منتج|دواء|مستحضر|صنف/;
const NAME = /\b(?:name|nom|nombre|nome|nama)\b|اسم/;
const REGISTRATION =
  /\b(?:registration|reg|licen[cs]e|authori[sz]ation|application|enregistrement|amm|cis|registro|expediente|aic)\b|\b(?:produ\w+|drug|item) (?:id|code|no|number)\b|\b(?:code|codigo|id) (?:d\w+ )?produ|تسجيل/;

/** 2 for a header that names the active ingredients, 1 for a generic name, 0 for any other. */
export function ingredientsRank(header: string): number {
  const key = headerStem(header);
  const isWithStrength = /\b(?:and|with|et|y|e)\b|[&/+,]/.test(header.toLowerCase());
  if (ABOUT.test(key) || (MEASURE.test(key) && !isWithStrength)) return 0;
  if (BRAND.test(key.replace(/non ?proprietary/, ''))) return 0;
  return ACTIVE.test(key) ? 2 : Number(GENERIC.test(key));
}

/** How surely a header is that of a product's own name. 0 if it is not. */
export function nameRank(header: string): number {
  const key = headerStem(header);
  if (ABOUT.test(key) || MEASURE.test(key) || ingredientsRank(header) > 0) return 0;
  if (BRAND.test(key)) return 4;
  if (PRODUCT.test(key)) return NAME.test(key) ? 3 : /\bdescri/.test(key) ? 1.5 : 2;
  return Number(NAME.test(key));
}

/** Whether a column tells one product from another of the same name. */
export function tellsProductsApart(header: string): boolean {
  const key = headerStem(header);
  return (
    REGISTRATION.test(key) ||
    /\b(?:form|forme|forma|manufacturer|holder|titula\w+|laborato\w+)\b/.test(key)
  );
}
