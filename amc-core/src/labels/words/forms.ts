import type { Spellings } from './term';

export const FORMS: Spellings = {
  tablet: `tab tabs tb tbs tbl tblt tabl tablet comprime comprimido comp comps compr cp cps cpr cprs
    cpm cpd cmp caplet dragee gragea grag pill pastilla dt fct`,
  capsule: 'cap caps capsule gelule gelu gell gels gle softgel',
  sachet: 'sachet sach sac sch sobre sob granules granulado granulated gran',
  syrup: 'syrup syr syp sy syrp sirop sir sp jarabe jbe elixir mixture linctus',
  suspension: 'suspension susp sus suspn pps',
  solution: 'solution sol soln solucion solute liquid liq liquido',
  powder: `powder pwd pwdr pdr pdre pde pow powd poudre polvo pvo plv lyophilised lyophilisat lyoph lyo
    liofilizado liof`,
  oral: 'oral orally po buvable buv bebible orodispersible dispersible chewable masticable',
  injection: `injection inj injn inject injectable inyectable inyeccion iny inyect iv im ivim imiv
    intravenous intraveineuse intraveineux intravenosa endovenosa intramuscular intramusculaire
    parenteral infusion inf infus perfusion perf ivpb`,
  vial: `vial vials vl vls ampoule ampule amp amps ampolla ampolleta ampula fa famp
    frasco_ampolla frasco_ampula`,
  syringe: 'syringe seringue jeringa pfs',
  bag: 'bag bags poche bolsa',
  bottle: 'bottle bot bott btl btls flacon fl flac flc frasco fco fcos fr botella',
  rectal: 'rectal suppository suppositories suppositoire supositorio supp supps suppo sup enema',
  inhaled: 'inhalation inhalacion inhal inhaled inhaler inhalar inhalador podhaler diskhaler',
  nebulised: 'nebuliser nebulisation nebulizacion nebulizador nebuliseur nebulizar neb nebs nebule',
  drops: 'drops drop drp drps gouttes gtt gtts gte gotas gts',
  // Without its accent, the French gél. for gélule.
  gel: 'gel',
};

export const LOCAL_FORMS = `eye eyes ear ears ophthalmic ophthalmique ophtalmique oftalmico oph opht
  ophth opth ophthal opthal oft oftal ocular oculaire collyre colirio coll otic otique auricular
  auriculaire aural e_/_e e_/_d e_/_o nasal nose cream crm crem ointment oint ont ung unguento
  pommade pomada pom topical topique topico cutaneous cutanee cutanea dermique dermico dermal
  skin external externe externo lotion locion shampoo shampooing champu foam mousse espuma spray
  paste vaginal vag ovule ov pessary pessaries pess gynecologique dusting tulle gauze dressing
  lozenge mouthwash lacquer vernis implant cement beads sponge irrigation intravitreal intracameral
  disk disque veterinary veterinaire veterinario vet intramammary`;

export const UNITS: Spellings = {
  mg: 'mg mgs mgm milligram milligramme miligramo',
  g: 'g gm gms gr grs grm gram gramme gramo',
  mcg: 'mcg ug μg microgram microgramme',
  iu: 'iu ui international_units unites_internationales unidades_internacionales',
  mu: 'mu miu mui m mega megaunit million millones mill mio',
  lakh: 'lac lacs lakh',
  units: 'u un und unid ud uds unit units unites unidad unidades',
  ml: 'ml mls cc millilitre milliliter mililitro',
  '%': '%',
};

export const PACKS: Spellings = {
  box: `box boxes bx b bt bte btes boite caja cja cj c pack packs pk pck pkt packet package pkg
    paquete paquet carton ctn envase env estuche etui tin jar pot tub qty n no #`,
  blister: 'blister blist strip plaquette plaq plq tira',
  pieces: 's pc pcs piece ct count ea nos t dose dosis',
  tube: 'tube',
};

export const LINKS: Spellings = {
  '/': '/',
  '-': '-',
  and: '+ & and et y with avec con w',
  times: 'x',
  per: 'per par por pour in en dans cada each',
  of: 'of de',
};

export const SOLVENTS: Spellings = {
  solvent: `solvent solvant solv diluent diluant diluyente diluente disolvente dil wfi swfi water eau
    agua ppi eppi lidocaine lignocaine lido`,
  vehicle: `dextrose glucose saline nacl sodium_chloride chlorure_de_sodium cloruro_de_sodio`,
};

export const FILLERS: Spellings = {
  double: 'ds forte fort fuerte f double_strength doble',
  child: `paediatric pediatric pediatrique pediatrico paed paeds ped enfant enfants enf nourrisson
    nourr infant infantil child children ninos kid kids junior`,
  base: 'base',
  acid: 'acid acide ac',
  plain: `bp usp ip ep ph eur int efg bnf for para p a as to the la le du d eq equiv equivalent
    contains containing co film coated filmcoated fc ec enteric gastro resistant pellicule pell pel
    enrobe recubierto rec pelicula cubierta secable sec ranurado hard dura dure soft gelatin disp mr
    sr er xr xl lp cr dr modified extended prolonged delayed sustained release liberation liberacion
    prolongee prolongada sugar free sf sans sucre sin azucar dry seco reconstitution reconstituted
    reconstituir after concentrate concentrado conc diluer sterile esteril adult adulte ad single
    strength use usage uso via voie or ou o generic generico generique macrocrystals monodose
    unidose flavour flavoured size loose bulk hospital glass plastic v mono macro macrocrystalline
    measuring measure cup spoon dropper pipette cuillere mesure doseuse vaso dosificador cucharita
    gotero medida sabor orange strawberry banana flavor`,
};
