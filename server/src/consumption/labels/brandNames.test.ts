// Every brand here is invented.
import { createIngredientsReader, createLabelReader, readBrandTable } from '@amc-portal/amc-core';
import { shippedTables } from '../../reference/editions/shipped/shippedTables';

const read = createLabelReader(shippedTables);
const readIngredients = createIngredientsReader(shippedTables);
const sheet = (...rows) => [{ name: null, rows }];

function inShort({ confidence, isOutOfScope, atc5, strength, packsize, salt }) {
  const mark = { unsure: '?', none: isOutOfScope ? 'out' : 'none' }[confidence];
  return [mark, atc5, strength, packsize && `x${packsize}`, salt].filter(Boolean).join(' ');
}

function expectAll(text, answer) {
  const lines = text.trim().split('\n');
  const asked = lines.map((line) => line.split(' = ')[0]);
  expect(asked.map((one) => `${one} = ${answer(...one.split(' | '))}`)).toEqual(lines);
}

test('the ingredients name the substance, and the label gives the rest', () => {
  expectAll(
    `
Zorbatex 500 mg caps x 20 | Amoxicilline trihydratée exprimée en amoxicilline = J01CA04 500 x20
Zorbatex-M 500 mg caps x 20 | cefalexin = J01DB01 500 x20
Zorbatex caps x 20 | amoxicillin 250 mg = J01CA04 250 x20
Zorbatex 625 tab x 14 | Amoxicillin 500 mg + clavulanic acid 125 mg = J01CR02 500 x14
Zorbatex 625 mg tab x 14 | Clavulanato de potasio; amoxicilina = J01CR02 500 x14
Zorbatex 500 mg caps x 20 | amoxicillin 250 mg = ? J01CA04 500 x20
Zorbatex 500 mg tab x 20 | J01XD01 = P01AB01 500 x20
Zorbatex 500 mg tab x 20 | erythromycin ethylsuccinate = J01FA01 500 x20 ESUC
Zorbatex 250 mg tab x 20 | chloroquine phosphate = ? P01BA01 250 x20
Zorbatex 300 mg caps x 16 | lymecycline eq. to tetracycline = J01AA04 300 x16
Zorbatex 500 mg caps x 20 | amoxicillin + bromhexine = ? J01CA04 500 x20
Zorbatex 500 mg caps x 20 | amoxicillin, quelmarase = ? J01CA04 500 x20
Zorbatex LB 500 mg caps x 20 | amoxicillin = ? J01CA04 500 x20
Zorbatex 500 mg caps x 20 | amoxicillin ≠ cefalexin = ? J01CA04 500 x20
Zorbatex 625 mg tab x 14 | amoxicillin = ? J01CA04 625 x14
Zorbaclav 500 mg tab x 14 | amoxicillin = ? J01CA04 500 x14
Zorbatex 2.4 MU vial x 1 | benzylpenicillin = ? J01CE01 2.4 x1
Benzathine penicillin 2.4 MU vial x 1 | benzylpenicillin = ? J01CE08 2.4 x1
Zorbatex 50 mg vial x 1 | amphotericin B = ? J02AA01 50 x1
Zorbatex 25 mg tab x 30 | tenofovir = ? J05AF13 25 x30
Ampicillin 500 mg caps x 20 | amoxicillin = ? J01CA04 500 x20
Amoxicillin 500 mg caps x 20 | paracetamol = ? J01CA04 500 x20
Amoxicillin 500 mg caps x 20 | n/a = J01CA04 500 x20
Zorbatex 20 mg tab x 20 | bilastine = out
Zorbatex 20 mg tab x 20 | Zorbatex = none
Zorbatex 20 mg tab x 20 | Blorf = none
Amoxicillin 500 mg caps x 20 | Blorf = ? J01CA04 500 x20
Zorbatex 20 mg tab x 20 | quelmafloxacin = none
Colir 500 mg tab x 10 | ciprofloxacin = J01MA02 500 x10
Zorbatex 1 g vial | lidocaine = none
Zorbatex 150 mg caps x 1 | clotrimazole = none
Zorbatex cream 15 g | gentamicin = out
Amoxicillin cla 500 mg tab x 14 = ? J01CR02 500 x14
Amoxicillin 500 mg caps x 14 + = ? J01CA04 500 x14
Amoxicillin ABC 500 mg caps x 14 = J01CA04 500 x14
Zorbatex pen 100 IU/ml = none
Gants d'examen latex B/100 = out
Benzyl benzoate 250 ml = out
Insulin pen 100 IU/ml = out`,
    (label, ingredients) => inShort(read(label, {}, ingredients)),
  );
});

test('ingredients are read in many spellings, and what may be an antimicrobial is never "other"', () => {
  expectAll(
    `
seftriakson disodyum = ceftriaxone
Siprofloksasin HCl = ciprofloxacin
Amoxicillinum trihydricum = amoxicillin
sulfametossazolo e trimetoprim = sulfamethoxazole and trimethoprim
Amoxicillin und Clavulansäure = amoxicillin and beta-lactamase inhibitor
Doxycyclinhyclat = doxycycline
benzathine benzylpenicillin eq. to benzylpenicillin = benzathine benzylpenicillin
TDF/3TC/EFV = lamivudine, tenofovir disoproxil and efavirenz
axetilcefuroxima = cefuroxime
Rifampin; INH; PZA = rifampicin, pyrazinamide and isoniazid
Emtricitabine/TAF = emtricitabine and tenofovir alafenamide
Natriumfusidat = fusidic acid
J01CA04 amoxicillin + clavulanate = amoxicillin and beta-lactamase inhibitor
quelmarcefuroxime = unknown
potassium chloride = other
cefixime + ofloxacin = antimicrobial
pyridoxine hydrochloride = other
N02BE01 = other
Metformin; sitagliptin = other
paracetamol + cefquelmar = unknown
Blorf = unknown
Blorf sodium = unknown
Blorf + paracetamol = unknown
mxoacyln = unknown
Fenwick Herbal Laboratories = unknown
nebivolol hydrochloride = other
perindopril arginine + indapamida = other
pitavastatine = other
trastuzumabe = other
Vitamin B12 = other
sodium bicarbonate = other
Ginkgo biloba leaf extract = other
antibiotique = unknown
not available = unknown
амоксициллин = unknown
أموكسيسيلين = unknown`,
    (text) => readIngredients(text).substance ?? readIngredients(text).scope,
  );
});

test('every name and code of the index works as the ingredients', () => {
  const substances = shippedTables.atc.filter(({ code }) => /^[^Z].{6}$/.test(code));
  const missed = substances.flatMap(({ code, name }) =>
    [code, name].filter((text) => {
      const { scope, substance } = readIngredients(text);
      const names = ['tab', 'inj'].map((form) => read(`Zorbatex ${form}`, {}, text).substance);
      return scope !== 'antimicrobial' || substance !== name || !names.includes(name);
    }),
  );
  expect(missed).toEqual([]);
});

test('a list of brands gives the substance in every strength and pack', () => {
  const { brands } = readBrandTable(
    sheet(
      ['Brand', 'Active ingredients'],
      ['ZORBATEX 250 mg, gélule', 'amoxicillin 250 mg'],
      ['Zorbatex 200 CV tablets', 'cefuroxime + clavulanic acid'],
      ['Dovax 500', 'amoxicillin'],
      ['Dovax 250', 'cefalexin'],
      ['Brelin 5 mg', 'amlodipine'],
      ['Tarvex 5 mg', 'Blorf'],
      ['Quelmar 20', 'omeprazole'],
      ['Quelmar 500', 'azithromycin'],
      ['Fenwick amoxicillin 500', 'amoxicillin'],
    ),
  );
  const readKnown = createLabelReader(shippedTables, [], brands);
  expectAll(
    `
Cap. Zorbatex Forte 500mg 2x10 = J01CA04 500 x20
Zorbatex caps x 20 = ? J01CA04 500 x20
Zorbatex-CV 500/125 mg tab x 10 = J01DC52 500 x10
Zorbatex Plus 500 mg caps x 20 = ? J01CA04 500 x20
Zorbatex-O 500 mg caps x 20 = ? J01CA04 500 x20
Zorbatex 500 Duo tab x 20 = ? J01CA04 500 x20
Zorbatex 500 mg LB caps x 20 = ? J01CA04 500 x20
Dovax 500 mg caps x 10 = ? J01CA04 500 x10
Dovax (cefalexin) 500 mg caps x 10 = J01DB01 500 x10
Quelmar 250 mg tab x 6 = ? J01FA10 250 x6
Norland Zorbatex 500 mg caps x 20 = ? J01CA04 500 x20
Brelin 10 mg tab x 30 = out
Tarvex 10 mg tab x 30 = none
Brelin Plus 10 mg tab x 30 = none
Fenwick cefalexin 500 mg caps x 10 = J01DB01 500 x10`,
    (label) => inShort(readKnown(label)),
  );
});

test("a label's brand is equal for all its products, and saving it makes them follow", () => {
  const labels = ['Zor-2 Plus 250 mg caps x 10', 'Tab Zor-2 500 Plus (10)', 'Zor-2 Plus DS susp.'];
  expect(labels.map((label) => read(label).brand)).toEqual(labels.map(() => 'Zor-2 Plus'));
  const saved = createLabelReader(
    shippedTables,
    [],
    [{ name: 'Zor-2 Plus', ingredients: 'cefalexin' }],
  );
  for (const label of labels) {
    expect(saved(label).atc5).toBe('J01DB01');
    expect(saved(label).doubts).not.toContain('atc5');
  }
  expect(read('Amoxicillin 500 mg caps').brand).toBeNull();
});

test('a registered label is unsure beside the ingredients of another substance', () => {
  const product = { productId: '1', label: 'Dovax', atc5: 'J01CA04', route: 'O', packsize: 10 };
  const readKnown = createLabelReader(shippedTables, [product]);
  expect(readKnown('Dovax', {}, 'amoxicillin').confidence).toBe('sure');
  expect(readKnown('Dovax', {}, 'cefalexin').doubts).toEqual(['atc5']);
});

describe('a table of brands', () => {
  test("joins a product's lines and its ingredient columns, under a title", () => {
    const table = readBrandTable(
      sheet(
        ['Lista de produtos e princípios ativos'],
        ['Registro', 'Nome do titular', 'Produto', 'Princípio ativo 1', 'Princípio ativo 2'],
        [1, 'Fenwick', 'Zorbatex 625', 'amoxicilina'],
        [1, 'Fenwick', 'Zorbatex 625', 'clavulanato'],
        [2, 'Fenwick', 'Dovax', 'sulfametoxazol', 'trimetoprima'],
        [3, 'Fenwick', 'Brelin', 'cefixima'],
        [4, 'Fenwick', 'Brelin', 'azitromicina'],
        [5, 'Fenwick', 'BRELIN 500', 'azitromicina'],
      ),
    );
    expect(table.columns).toEqual({ name: 'Produto', ingredients: 'Princípio ativo 1' });
    expect(table.lines).toBe(6);
    expect(table.brands.map(({ name, ingredients }) => `${name}: ${ingredients}`)).toEqual([
      'Zorbatex: amoxicilina + clavulanato',
      'Dovax: sulfametoxazol + trimetoprima',
      'Brelin: cefixima',
      'Brelin: azitromicina',
    ]);
  });

  test('joins an ingredient that stands under its product, and no namesake further down', () => {
    const { brands } = readBrandTable(
      sheet(
        ['Name', 'Substance'],
        ['Zorbatex', 'amoxicillin'],
        [null, 'clavulanic acid'],
        ['Dovax', 'cefixime'],
        ['Brelin', 'zinc'],
        ['Dovax', 'azithromycin'],
      ),
    );
    expect(brands.map(({ ingredients }) => ingredients)).toEqual([
      'amoxicillin + clavulanic acid',
      'cefixime',
      'zinc',
      'azithromycin',
    ]);
  });

  test.each([
    ['Proprietary name', 'Non-proprietary name'],
    ['NOM DE MARQUE', 'DENOMINATION COMMUNE INTERNATIONALE'],
    ['Spécialité', 'D.C.I.'],
    ['nombre_comercial', 'principioactivo'],
    ['brandName', 'generic_name'],
    ['الاسم التجاري', 'المادة الفعالة'],
  ])('finds %s and %s', (name, ingredients) => {
    const table = readBrandTable(sheet([ingredients, name], ['amoxicillin', 'Zorbatex']));
    expect(table.columns).toEqual({ name, ingredients });
  });

  test('lists its headers when a column is missing, and takes a chosen one', () => {
    const sheets = sheet(['Product', 'Holds'], ['Zorbatex', 'amoxicillin']);
    expect(readBrandTable(sheets).findings).toMatchObject([
      { severity: 'error', variant: 'brand_ingredients', params: { headers: 'Product, Holds' } },
    ]);
    expect(readBrandTable(sheets, { ingredients: 'Holds' }).brands).toHaveLength(1);
  });
});
