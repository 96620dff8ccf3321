import type { Spellings } from './term';

/** What folding the spelling does not reach. The id is the name in WHO's index. */
export const SYNONYMS: Spellings = {
  amoxicillin: 'amox amoxi amoxy amx',
  'amoxicillin+clavulanic': 'coamoxiclav amoxiclav amoxclav amoxiclavulanico amoxiclavulanate',
  ampicillin: 'ampi',
  'ampicillin+cloxacillin': 'ampiclox ampicloxacillin',
  'ampicillin+flucloxacillin': 'cofluampicil',
  'artemether+lumefantrine': 'coartemether',
  artemether: 'artemetero',
  artenimol: 'dihydroartemisinin dha',
  aciclovir: 'acyclovir',
  azithromycin: 'azithro azithrom',
  benzylpenicillin: `penicillin_g pen_g peni_g bencilpenicilina benzylpen crystalline_penicillin
    penicillin_crystalline penicilina_cristalina penicillin_benzyl`,
  cefalexin: 'cephalexin',
  cefradine: 'cephradine',
  ciprofloxacin: 'cipro ciproflox',
  clarithromycin: 'clarithro',
  clavulanic: 'clavulanate clavulanique clav clavu clavul',
  clindamycin: 'clinda',
  cloxacillin: 'clox cloxa',
  colistin: 'colistimethate colistimetato colistinmethate polymyxin_e',
  doxycycline: 'doxy doxycyc',
  erythromycin: 'erythro',
  flucloxacillin: 'fluclox floxacillin',
  fusidic: 'fusidate',
  gentamicin: 'genta',
  inhibitor: 'beta_lactamase_inhibitor enzyme_inhibitor inhibitor inhibiteur inhibidor',
  isavuconazole: 'isavuconazonium',
  isoniazid: 'inh',
  levofloxacin: 'levoflox',
  mecillinam: 'amdinocillin',
  methenamine: 'hexamine',
  metronidazole: 'metronid',
  norfloxacin: 'norflox',
  ofloxacin: 'oflox',
  oxytetracycline: 'oxytet',
  penicillin: 'pen peni',
  phenoxymethylpenicillin: `penicillin_v penicillin_vk pen_v pen_vk penvk peni_v phenoxymethylpen
    penicillin_phenoxymethyl penicilina_fenoximetilica`,
  piperacillin: 'pip pipera',
  'piperacillin+tazobactam': 'piptaz piptazo',
  rifampicin: 'rifampin',
  'rifampicin+isoniazid': 'rh',
  'rifampicin+isoniazid+pyrazinamide': 'rhz',
  'rifampicin+isoniazid+pyrazinamide+ethambutol': 'rhze',
  sulfadimidine: 'sulfamethazine',
  sulfafurazole: 'sulfisoxazole',
  sulfamethoxazole: 'smx smz sulfameth sulfamet',
  'sulfamethoxazole+trimethoprim': `cotrimoxazole cotrimazole cotrim cotrimox trimoxazole
    trimethoprim_sulfa trimethoprim_/_sulfa trimethoprim_+_sulfa sulfa_trimethoprim
    sulfa_/_trimethoprim sulfa_+_trimethoprim`,
  tazobactam: 'taz tazo',
  tenofovir: 'tdf',
  trimethoprim: 'tmp trimeth trimet trim',
  vancomycin: 'vanco',
  zidovudine: 'azt',
};

/**
 * Real antimicrobials and their partners, whether or not the edition has them. Knowing a name keeps
 * it from being taken for a slip of another: pefloxacin is no misspelt ofloxacin.
 */
export const ANTIMICROBIALS = `abacavir adefovir amikacin aminosalicylate aminosalicylic amodiaquine
  amphotericin amprenavir anidulafungin arbekacin artemisinin artemotil artesunate aspoxicillin
  atazanavir atovaquone avibactam azanidazole azidocillin azlocillin aztreonam bacampicillin
  bacitracin balofloxacin bedaquiline bekanamycin besifloxacin betamipron biapenem brodimoprim
  capreomycin carbenicillin carindacillin caspofungin cefacetrile cefaclor cefadroxil cefalonium
  cefaloridine cefalotin cefamandole cefapirin cefatrizine cefazedone cefazolin cefbuperazone
  cefcapene cefdinir cefditoren cefepime cefetamet cefiderocol cefixime cefmenoxime cefmetazole
  cefminox cefodizime cefonicid cefoperazone ceforanide cefoselis cefotaxime cefotetan cefotiam
  cefovecin cefoxitin cefozopran cefpiramide cefpirome cefpodoxime cefprozil cefquinome cefroxadine
  cefsulodin ceftaroline ceftazidime cefteram ceftezole ceftibuten ceftiofur ceftizoxime
  ceftobiprole ceftolozane ceftriaxone cefuroxime chloramphenicol chloroquine chlortetracycline
  cilastatin cinoxacin clofazimine clometocillin clomocycline cobicistat cycloserine daclatasvir
  dalbavancin dalfopristin danofloxacin dapsone daptomycin darunavir delafloxacin delamanid
  demeclocycline dibekacin dicloxacillin difloxacin dihydrostreptomycin diloxanide dirithromycin
  dolutegravir doripenem efavirenz emtricitabine enmetazobactam enoxacin enrofloxacin entecavir
  epicillin eravacycline ertapenem ethambutol ethionamide famciclovir faropenem favipiravir
  fidaxomicin fleroxacin florfenicol fluconazole flucytosine flumequine flurithromycin
  fosfluconazole fosfomycin framycetin furazidin furazolidone ganciclovir garenoxacin gatifloxacin
  gemifloxacin grepafloxacin griseofulvin hetacillin hydroxychloroquine imipenem isepamicin
  itraconazole josamycin kanamycin ketoconazole lamivudine
  lascufloxacin ledipasvir levonadifloxacin lincomycin
  linezolid lomefloxacin lopinavir loracarbef lumefantrine lymecycline marbofloxacin mefloquine
  meropenem metacycline metampicillin meticillin mezlocillin micafungin miconazole midecamycin
  minocycline miocamycin molnupiravir moxifloxacin nadifloxacin nafcillin nafithromycin nalidixic
  natamycin nemonoxacin neomycin netilmicin nevirapine nifurtoinol nimorazole nirmatrelvir
  nitazoxanide nitrofurantoin nitroxoline norvancomycin nystatin oleandomycin omadacycline
  oritavancin ornidazole oseltamivir oxacillin oxolinic ozenoxacin panipenem paromomycin
  pazufloxacin pefloxacin penamecillin penciclovir pheneticillin pipemidic piperaquine pivampicillin
  pivmecillinam plazomicin polymyxin posaconazole primaquine pristinamycin proguanil propicillin
  protionamide prulifloxacin pyrazinamide pyrimethamine quinine quinupristin raltegravir relebactam
  remdesivir ribavirin ribostamycin rifabutin rifamycin rifapentine rifaximin ritonavir rokitamycin
  rolitetracycline ronidazole rosoxacin roxithromycin rufloxacin sarecycline satranidazole
  secnidazole sisomicin sitafloxacin sofosbuvir solithromycin sparfloxacin spectinomycin spiramycin
  stavudine streptoduocin streptomycin sulbactam sulbenicillin sulfadiazine sulfadimethoxine
  sulfadoxine sulfaguanidine sulfamerazine sulfamethizole sulfametrole sulfamoxole sulfathiazole
  sultamicillin talampicillin tedizolid teicoplanin telavancin telithromycin temafloxacin temocillin
  terbinafine terizidone ternidazole tetracycline thiamphenicol ticarcillin tigecycline tinidazole
  tobramycin tosufloxacin trovafloxacin tylosin vaborbactam valaciclovir valganciclovir velpatasvir
  voriconazole zanamivir`;

export const MODIFIERS: Spellings = {
  benzathine: 'benzathine benzatinica benzath benzathin',
  procaine: 'procaine procainica',
  fortified: 'fortified fortifiee',
  alafenamide: 'alafenamide',
};

export const SALTS: Spellings = {
  ESUC: 'ethylsuccinate ethylsucc ees succinate es',
  HIPP: 'hippurate hipp',
  MAND: 'mandelate',
  LIPO: 'liposomal liposome liposomique liposomico lipid lipidique lipidico lipo',
  XXXX: `sodium sodique sodico sodio sod na disodium potassium potassique potasico potasio k calcium
    calcique magnesium hydrochloride hcl hydrochlor chlorhydrate clorhidrato hidrocloruro
    dihydrochloride dichlorhydrate diclorhidrato sulfate sulf so bisulfate phosphate phos diphosphate
    trihydrate trihidratada trihyd monohydrate monohidratada dihydrate hemihydrate pentahydrate
    hydrate anhydrous hyclate stearate estolate lactobionate lactate propionate palmitate benzoate
    acetate mesylate fumarate maleate tosylate furoate adipate axetil proxetil pivoxil dipivoxil
    fosamil medocaril marboxil disoproxil trometamol tromethamine deoxycholate desoxicolato arginine
    complex complejo crystalline cristalina`,
};

export const HINTS = 'plus cv oz tz lb sb az cl compound compose compuesto kit combi combipack';

/** Common in the same lists, added to antimicrobials, or spelt like one. */
export const OTHER_MEDICINES = `aceclofenac acetaminophen acetylcysteine acetylsalicylic adrenaline
  albendazole allopurinol alprazolam ambroxol aminophylline amiodarone amitriptyline amlodipine
  amoxapine ascorbic aspirin atenolol atorvastatin atropine azathioprine bacillus beclometasone
  betamethasone bismuth bisoprolol bleomycin bromhexine budesonide captopril carbamazepine
  carbimazole carbocisteine carvedilol cetirizine chlorambucil chlorhexidine chlorphenamine
  chlorpheniramine chlorpromazine ciclosporin cimetidine ciprofibrate clarityne clobetasol
  clomipramine clonazepam clopidogrel clotrimazole codeine colchicine colestyramine dactinomycin
  dexamethasone diazepam diclofenac digoxin domperidone doxazosin doxorubicin doxylamine econazole
  enalapril erythropoietin esomeprazole famotidine ferrous flavoxate fluoxetine folic furosemide
  gabapentin glibenclamide gliclazide glimepiride guaifenesin haloperidol heparin
  hydrochlorothiazide hydrocortisone hyoscine ibuprofen insulin ivermectin ketoprofen ketorolac
  lactic lactobacillus lamotrigine lansoprazole levamisole levetiracetam levocetirizine
  levothyroxine lisinopril loperamide loratadine losartan mebendazole meloxicam metamizole metformin
  methimazole methotrexate methyldopa methylprednisolone metoclopramide metolazone metoprolol
  minoxidil misoprostol mitomycin montelukast morphine multivitamin mupirocin naproxen nifedipine
  nifuroxazide nitrofural nitrofurazone nitroglycerin omeprazole ondansetron ors oxytocin
  pantoprazole paracetamol penicillamine phenazopyridine phenobarbital phenytoin piroxicam
  praziquantel prednisolone prednisone probenecid probiotic promethazine propranolol pyridoxine
  quinidine rabeprazole ranitidine rosuvastatin salbutamol serratiopeptidase sertraline sildenafil
  simvastatin spironolactone streptokinase streptozocin sulfasalazine terbutaline terfenadine
  tetracaine tizanidine tramadol trimebutine trimetazidine trimipramine valproate valsartan vitamin
  warfarin zinc`;
