import type { Spellings } from './term';

/** What folding the spelling does not reach. The id is the name in WHO's index. */
export const SYNONYMS: Spellings = {
  amoxicillin: 'amox amoxi amoxy amx',
  'amoxicillin+clavulanic': `coamoxiclav amoxiclav amoxclav amoxiclavulanico amoxiclavulanate
    amoxyclav amoxiclave`,
  ampicillin: 'ampi',
  'ampicillin+cloxacillin': 'ampiclox ampicloxacillin',
  'ampicillin+flucloxacillin': 'cofluampicil',
  'artemether+lumefantrine': 'coartemether',
  artemether: 'artemetero',
  artenimol: 'dihydroartemisinin dha dihidroartemisinina diidroartemisinina',
  aciclovir: 'acyclovir',
  azithromycin: 'azithro azithrom',
  benzylpenicillin: `penicillin_g pen_g peni_g bencilpenicilina benzylpen crystalline_penicillin
    penicillin_crystalline penicilina_cristalina penicillin_benzyl
    penicilina_sodica penicilina_potasica benzil_penicilina`,
  cefalexin: 'cephalexin cefalessina',
  cefradine: 'cephradine',
  ciprofloxacin: 'cipro ciproflox',
  clarithromycin: 'clarithro',
  clavulanic: `clavulanate clavulanique clav clavu clavul
    clavulansaure clavulinic clavulonic clavulan`,
  clindamycin: 'clinda',
  cloxacillin: 'clox cloxa',
  colistin: `colistimethate colistimetato colistinmethate polymyxin_e
    colistimetate colistimethatum colistinemethanesulfonate polimixina_e`,
  doxycycline: 'doxy doxycyc',
  erythromycin: 'erythro',
  flucloxacillin: 'fluclox floxacillin',
  fusidic: 'fusidate fusidas fusidinsaure fucidic',
  gentamicin: 'genta',
  inhibitor: 'beta_lactamase_inhibitor enzyme_inhibitor inhibitor inhibiteur inhibidor',
  isavuconazole: 'isavuconazonium',
  isoniazid: 'inh isoniacida isonicotinylhydrazide',
  levofloxacin: 'levoflox',
  mecillinam: 'amdinocillin',
  methenamine: 'hexamine hexamethylenetetramine urotropine',
  metronidazole: 'metronid',
  norfloxacin: 'norflox',
  ofloxacin: 'oflox',
  oxytetracycline: 'oxytet',
  penicillin: 'pen peni',
  phenoxymethylpenicillin: `penicillin_v penicillin_vk pen_v pen_vk penvk peni_v phenoxymethylpen
    penicillin_phenoxymethyl penicilina_fenoximetilica
    fenossimetilpenicillina`,
  piperacillin: 'pip pipera',
  'piperacillin+tazobactam': 'piptaz piptazo',
  rifampicin: 'rifampin rifa',
  'rifampicin+isoniazid': 'rh',
  'rifampicin+isoniazid+pyrazinamide': 'rhz',
  'rifampicin+isoniazid+pyrazinamide+ethambutol': 'rhze',
  sulfadimidine: 'sulfamethazine',
  sulfafurazole: 'sulfisoxazole',
  sulfamethoxazole: 'smx smz sulfameth sulfamet',
  'sulfamethoxazole+trimethoprim': `cotrimoxazole cotrimazole cotrim cotrimox trimoxazole
    trimethoprim_sulfa trimethoprim_/_sulfa trimethoprim_+_sulfa sulfa_trimethoprim
    sulfa_/_trimethoprim sulfa_+_trimethoprim
    kotrimoksazol sulfaprim`,
  tazobactam: 'taz tazo',
  tenofovir: 'tdf',
  'tenofovir alafenamide': 'taf',
  trimethoprim: 'tmp trimeth trimet trim',
  vancomycin: 'vanco',
  zidovudine: 'azt zdv azidothymidine',
  nalidixic: 'nalidixinsaure nalidixate',
  pipemidic: 'pipemidinsaure',
  quinine: 'chinin chinina kinin kuinin',
  chloroquine: 'klorokuin klorokin clorochina',
  hydroxychloroquine: 'hidroksiklorokin hidroksiklorokuin idrossiclorochina hcq',
  primaquine: 'primakuin',
  chloramphenicol: 'cloranfenicol',
  thiamphenicol: 'tianfenicol',
  amphotericin: 'ampho',
  artemotil: 'arteether',
  artesunate: 'artesunic',
  'artesunate+amodiaquine': 'asaq',
  lumefantrine: 'lumef benflumetol',
  sulfalene: 'sulfamethoxypyrazine sulfametopyrazine',
  aminosalicylate: 'paraaminosalicylate',
  aminosalicylic: 'paraaminosalicylic',
  protionamide: 'prothionamide',
  thioacetazone: 'thiacetazone',
  pyrazinamide: 'piracinamida',
  rifamycin: 'rifamycin_sv',
  flucytosine: 'fluorocytosine',
  furazidin: 'furagin',
  inosine: 'methisoprinol',
  cefalotin: 'cephalothin',
  efavirenz: 'efv',
  nevirapine: 'nvp',
  dolutegravir: 'dtg',
  emtricitabine: 'ftc',
  abacavir: 'abc',
  lopinavir: 'lpv',
  ritonavir: 'rtv',
  atazanavir: 'atv',
  darunavir: 'drv',
  'tenofovir+lamivudine+dolutegravir': 'tld',
  'lopinavir+ritonavir': 'lpv_/_r',
  'atazanavir+ritonavir': 'atv_/_r',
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
  voriconazole zanamivir aldesulfone amenamevir arterolane asunaprevir baloxavir beclabuvir
  bictegravir boceprevir brincidofovir brivudine bulevirtide cabotegravir carumonam cidofovir
  clevudine clofoctol cycloguanil dasabuvir delavirdine didanosine doravirine durlobactam elbasvir
  elvitegravir enfuvirtide ensitrelvir etravirine flomoxef fosamprenavir foscarnet fostemsavir
  gepotidacin glecaprevir grazoprevir halofantrine ibalizumab ibrexafungerp iclaprim idoxuridine
  indinavir laninamivir latamoxef lefamulin lenacapavir letermovir maraviroc maribavir moroxydine
  naphthoquine nelfinavir ombitasvir paritaprevir peramivir pibrentasvir pretomanid pyronaridine
  rezafungin rilpivirine rimantadine saquinavir simeprevir sulopenem tafenoquine tebipenem
  tecovirimat telaprevir telbivudine tetroxoprim tilorone tipranavir troleandomycin vidarabine
  voxilaprevir zalcitabine`;

export const MODIFIERS: Spellings = {
  benzathine: 'benzathine benzatinica benzath benzathin benzatina benzathinum',
  procaine: 'procaine procainica procainum prokain',
  fortified: 'fortified fortifiee',
  alafenamide: 'alafenamide',
};

export const SALTS: Spellings = {
  ESUC: 'ethylsuccinate ethylsucc ees succinate es etilsuksinat ethylsuccinas',
  HIPP: 'hippurate hipp',
  MAND: 'mandelate',
  LIPO: 'liposomal liposome liposomique liposomico lipid lipidique lipidico lipo lipossomal liposomiale lipozomal liposomado',
  XXXX: `sodium sodique sodico sodio sod na disodium potassium potassique potasico potasio k calcium
    calcique magnesium hydrochloride hcl hydrochlor chlorhydrate clorhidrato hidrocloruro
    dihydrochloride dichlorhydrate diclorhidrato sulfate sulf so bisulfate phosphate phos diphosphate
    trihydrate trihidratada trihyd monohydrate monohidratada dihydrate hemihydrate pentahydrate
    hydrate anhydrous hyclate stearate estolate lactobionate lactate propionate palmitate benzoate
    acetate mesylate fumarate maleate tosylate furoate adipate axetil proxetil pivoxil dipivoxil
    fosamil medocaril marboxil disoproxil trometamol tromethamine deoxycholate desoxicolato arginine
    complex complejo crystalline cristalina cloridrato dicloridrato hidroklorur hidroklorida
    hydrochloridum hydrobromide bromhydrate monohydrochloride bichlorhydrate chloride cloruro cloreto
    natrium natricum natrii sodyum disodique disodico dinatrium monosodium trisodium kalium kalicum
    kalii potasyum potassio potassico calcio calcico kalsiyum magnesio sulfas solfato phosphas
    difosfato hydrogen acid_sulfate hemisulfate hemifumarate difumarate diacetate mesilate
    methanesulfonate besilate tartrate citrate gluconate glycinate nitrate malate aspartate ascorbate
    embonate pamoate laurylsulfate ethylcarbonate cilexetil hiclato hyclas ethanolate glycolate
    propylene_glycol meglumine lysine tetraphosphate resorcine formiate benzoyl axetilo acetil
    carbonate dihydrogenphosphate trometamina tri hemi sesqui`,
};

export const HINTS = `plus cv oz tz lb sb az cl lbx xp tzb duo dual trio compound compose compuesto
  composto kit combi combipack combination combinaison combinacion association asociacion`;

/** What stands around a substance's name in an ingredient column. */
export const NAME_FILLERS: Spellings = {
  acid: 'acido acidum saure asit asam',
  plain: `exprime exprimee expresado expressed expresso equivalente equivalant correspondant
    corresponding correspondiente entspricht sous forme forma form como sel salt sal sale ester
    micronised micronizado micronisee compacted compactado activity activite actividad potency
    excipient excipiente systemic microcrystalline
    enzyme betalactamase lactamase alpha beta diluted anhydre free_base buffered tamponne`,
};

/** Made only for the skin. */
export const LOCAL_SUBSTANCES = `silver_sulfadiazine sulfadiazine_silver sulfadiazine_argentique
  sulfadiazina_de_plata sulfadiazina_de_prata sulfadiazina_argentica`;

/** Ordinary words that are one slip from an antimicrobial's name, or the start of one. */
export const NOT_NAMES = `benzyl benzyle bencilo benzila examen examens examine examination
  chlore chloro chlorine cloro hydro hydroxy hydroxyde hydroxide amino nitro tetra metro micro
  strepto cyclo sulfo sulfur soufre arterial arteriel artere spiral spirale spira linear linen
  prima primer primary cristal tenon quinoa oxalic oxalate mandarin inositol isotonic terminal
  ribbon genital gentian gentiane lincoln delta tedium pyramide`;

/** What a pharmacy's stock holds beside medicines. */
export const SUPPLIES = `gloves glove gants gant guantes luvas condom preservatif preservativo catheter
  cateter cannula canule sonde sonda bandage compresses sparadrap plaster esparadrapo suture sutura
  scalpel bistouri thermometer thermometre termometro mask masque mascarilla cotton coton algodon
  diaper reagent reactif reactivo benzyl_benzoate benzoate_de_benzyle benzoato_de_bencilo
  benzoato_de_benzila`;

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
  warfarin zinc amantadine aripiprazole azelastine baclofen betahistine bromazepam bupivacaine caffeine
  calcitriol cholecalciferol cinnarizine citalopram clozapine cyanocobalamin cyclophosphamide
  cyproheptadine cytarabine desloratadine dextromethorphan diltiazem diphenhydramine dobutamine
  dopamine doxepin doxofylline drotaverine ephedrine epinephrine escitalopram fentanyl fexofenadine
  fluorouracil fluticasone gemcitabine capecitabine glipizide hydralazine hydroxyzine hydroxyurea
  hydroquinone immunoglobulin indometacin interferon iron isosorbide ketamine lactulose letrozole
  anastrozole levodopa mannitol mefenamic mesalazine methocarbamol naloxone
  niclosamide nicotine nicotinamide nimesulide orlistat oxybutynin oxymetazoline permethrin
  pethidine phenylephrine pregabalin progesterone propofol pseudoephedrine pyrantel riboflavin
  sirolimus sucralfate sulpiride tacrolimus tamoxifen tamsulosin testosterone theophylline thiamine
  topiramate tranexamic triamcinolone urea vaccine vaccin vacuna valproic verapamil vincristine
  saccharomyces sporogenes lactic_acid_bacillus`;
