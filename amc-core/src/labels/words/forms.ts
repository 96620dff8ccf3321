import type { Spellings } from './term';

export const FORMS: Spellings = {
  tablet: `tab tabs tb tbs tbl tblt tabl tablet comprime comprimido comp comps compr cp cps cpr
    cprs cpm cpd cmp caplet dragee gragea grag pill pastilla dt fct tabletten tablette
    filmtabletten filmtablette filmtabl filmtab fta ftb ftbl compressa compresse comprim
    compri cprm cmpr cpts drg drag dragea drageia draje captab kaplet tabletas tablts
    odt`,
  capsule: `cap caps capsule gelule gelu gell gels gle softgel gles gelul capsul capsula cpsl
    kapsel kapseln hartkapseln kaps kapsul hkp cap_gel caps_gel cap_dura`,
  sachet: `sachet sach sac sch sobre sob granules granulado granulated gran sachets sache
    saqueta saquetas sase bustina bustine bust beutel envelope grles granul
    granulat granulato granulos grn stick`,
  syrup: `syrup syr syp sy syrp sirop sir sp jarabe jbe elixir mixture linctus xarope xpe
    sciroppo scir saft trockensaft surup`,
  suspension: `suspension susp sus suspn pps suspensao sospensione sosp suspansiyon suspen suspens
    ppsb pfos`,
  solution: `solution sol soln solucion solute liquid liq liquido solucao soluzione soluz losung
    lsg cozelti solusyon solut`,
  powder: `powder pwd pwdr pdr pdre pde pow powd poudre polvo pvo plv lyophilised lyophilisat
    lyoph lyo liofilizado liof poud pulver polvere polv toz liofilo liofilizat
    liofilizzato lyophilise lyophilisate lyophilized liofil lyop`,
  oral: `oral orally po buvable buv bebible orodispersible dispersible chewable masticable
    orale os vo buvables buvab orodispersable bucodispersable dispersable dispers
    dispersivel mastigavel croquer einnehmen effervescent efervescente`,
  injection: `injection inj injn inject injectable inyectable inyeccion iny inyect iv im ivim imiv
    intravenous intraveineuse intraveineux intravenosa endovenosa intramuscular
    intramusculaire parenteral infusion inf infus perfusion perf ivpb injetavel
    injectavel iniettabile iniet injec inyec injektion injektionslosung infusionslosung
    enjeksiyon enjeksiyonluk enjektabl enj infuzyon infuzyonluk infusao infusione
    perfusao ev intravenoso endovenoso intramuscolare`,
  vial: `vial vials vl vls ampoule ampule amp amps ampolla ampolleta ampula fa famp
    frasco_ampolla frasco_ampula ampola ampolas frasco_ampola frascos_ampolas fco_amp
    fr_amp f_amp fco_ampolla frasco_vial flacon_ampoule ampul ampulle ampullen ampoll
    fiala fiale flaconcino flaconcini durchstechflasche durchstechflaschen viales`,
  syringe: 'syringe seringue jeringa pfs seringa ser siringa jer fertigspritze',
  bag: 'bag bags poche bolsa bols torba viaflex viaflo minibag',
  bottle: `bottle bot bott btl btls flacon fl flac flc frasco fco fcos fr botella flacone
    flaconi flasche flaschen sise frs frc fras bttl flacons`,
  rectal: `rectal suppository suppositories suppositoire supositorio supp supps suppo sup enema
    retal rettale supposte zapfchen`,
  inhaled: `inhalation inhalacion inhal inhaled inhaler inhalar inhalador podhaler diskhaler
    inal inalacao inalatoria inalazione inhalee inhalateur`,
  nebulised: 'nebuliser nebulisation nebulizacion nebulizador nebuliseur nebulizar neb nebs nebule',
  drops: 'drops drop drp drps gouttes gtt gtts gte gotas gts gocce tropfen damla got goutte',
  // Without its accent, the French gél. for gélule.
  gel: 'gel',
};

export const LOCAL_FORMS = `eye eyes ear ears ophthalmic ophthalmique ophtalmique oftalmico oph opht ophth opth
    ophthal opthal oft oftal ocular oculaire collyre colirio coll otic otique auricular
    auriculaire aural e_/_e e_/_d e_/_o nasal nose cream crm crem ointment oint ont ung
    unguento pommade pomada pom topical topique topico cutaneous cutanee cutanea
    dermique dermico dermal skin external externe externo lotion locion shampoo
    shampooing champu foam mousse espuma spray paste vaginal vag ovule ov pessary
    pessaries pess gynecologique dusting tulle gauze dressing lozenge mouthwash lacquer
    vernis implant cement beads sponge irrigation intravitreal intracameral disk disque
    veterinary veterinaire veterinario vet intramammary colly collirio oftalmica ophtalm
    augentropfen augensalbe ohrentropfen goz kulak otico otol otologica auric cre creme
    krem salbe merhem pomata pommad pomad unguent derm dermatologico dermatologica
    cutane cutan local_application application_locale appli_locale usage_local soap
    savon jabon sabonete xampu shampoing emulgel esmalte nail vaginale vajinal ovuli
    ginecologico gyn bain_de_bouche colutorio gargle pate canalaire intraocular sucer
    vaporisateur`;

export const UNITS: Spellings = {
  mg: 'mg mgs mgm milligram milligramme miligramo miligrama milligrammi',
  g: 'g gm gms gr grs grm gram gramme gramo grama grammi',
  mcg: 'mcg ug μg microgram microgramme',
  iu: `iu ui international_units unites_internationales unidades_internacionales ie
    unidades_internacionais`,
  mu: `mu miu mui m mega megaunit million millones mill mio millions milhoes milhao milioni
    mln`,
  lakh: 'lac lacs lakh',
  units: `u un und unid ud uds unit units unites unidad unidades unidade unita unds unids
    unite unt`,
  ml: 'ml mls cc millilitre milliliter mililitro',
  '%': '%',
};

export const PACKS: Spellings = {
  box: `box boxes bx b bt bte btes boite caja cja cj c pack packs pk pck pkt packet package
    pkg paquete paquet carton ctn envase env estuche etui tin jar pot tub qty n no # cx
    caixa cartucho embalagem scatola confezione packung kutu ambalaj bts boites cajas
    container pilulier tarro pote bidon drum bk`,
  blister: `blister blist strip plaquette plaq plq tira bl bls blis blst blisters blisteres
    blisterpack str strp cartela tray trays bandeja barquette plaquettes alveolo folio ristra`,
  pieces: 's pc pcs piece ct count ea nos t dose dosis stk adet pza pzas pieza pz doses',
  tube: 'tube tubo bisnaga bg',
};

export const LINKS: Spellings = {
  '/': '/',
  '-': '-',
  and: '+ & and et y with avec con w mit ve',
  times: 'x',
  per: 'per par por pour in en dans cada each em chaque',
  of: 'of de da di',
};

export const SOLVENTS: Spellings = {
  solvent: `solvent solvant solv diluent diluant diluyente diluente disolvente dil wfi swfi
    water eau agua ppi eppi lidocaine lignocaine lido solvente solvants diluents
    losungsmittel cozucu lidocaina`,
  vehicle: `dextrose glucose saline nacl sodium_chloride chlorure_de_sodium cloruro_de_sodio`,
};

export const FILLERS: Spellings = {
  double: 'ds forte fort fuerte f double_strength doble',
  child: `paediatric pediatric pediatrique pediatrico paed paeds ped enfant enfants enf
    nourrisson nourr infant infantil child children ninos kid kids junior pediatrica
    nourrissons nour nrs bambini kinder pediatrik bebe`,
  base: 'base',
  equivalent: `eq equiv equivalent equivalente equivale corresponding correspondant correspondiente
    corresp soit exprime entsprechend esdeger`,
  material: `glass plastic plastique plastico plas plast pvc pvdc pctfe aclar pe pp pet pehd pebd hdpe
    ldpe pead opa pa alu al alum aluminium aluminum aluminio foil polyethylene polietileno
    polypropylene polipropileno polyamide poliamida polyolefine polystyrene polyester
    polyterephtalate terephtalate polytrifluorochloroethylene haute basse densite densidad
    thermoformee thermosoudee thermosoude predecoupee perforee papier paper verre vidrio vidro vetro vd trans
    transl transparent transparente opc opaque opaco amb amber ambar brun inc incolore incolor blanc
    blanco leitoso sist_fech sistema_fechado fermeture securite bouchon closure stopper tapa tapon
    elastomere caoutchouc dessecante desiccant deshydratant`,
  device: `measuring measure cup spoon dropper pipette cuillere cuill mesure doseuse doseur gobelet
    godet graduee vaso vasito dosificador dosificadora cucharita cuchara cucharilla gotero medida cop
    copo colher col_med ser_dos dosad dosador dosadora dosing adaptateur adapter adaptador needle
    aiguille aguja agulha misurino cucchiaio messloffel olcek`,
  type: 'type tipo',
  acid: 'acid acide ac',
  plain: `bp usp ip ep ph eur int efg bnf for para p a as to the la le du d contains
    containing co film coated filmcoated fc ec enteric gastro resistant pellicule pell
    pel enrobe recubierto rec pelicula cubierta secable sec ranurado hard dura dure soft
    gelatin disp mr sr er xr xl lp cr dr modified extended prolonged delayed sustained
    release liberation liberacion prolongee prolongada sugar free sf sans sucre sin
    azucar dry seco reconstitution reconstituted reconstituir after concentrate
    concentrado conc diluer sterile esteril adult adulte ad single strength use usage
    uso via voie or ou o generic generico generique macrocrystals monodose unidose
    flavour flavoured size loose bulk hospital v mono macro macrocrystalline sabor
    orange strawberry banana flavor rev revestido revest riv rivestite kapli pelli
    pellic pelliculee enro enrob recub recubierta gastroresistant gastroresist
    gastrorresistente enterica lib prol retard modifiee modificada controlled mole molle
    blanda rigide duro microgranules beadlets pellets scored uncoated sugarcoated bid
    forme form apres reconstit reconst reconstituee extemporanea preparacion preparation
    administration activity anhydre contenant conteniendo contendo contiene iceren icin
    hazirlamak zur zum herstellung einer fur emb_hosp emb_frac emb_mult hosp hospitalar
    hospitalier clinico unitaire unitaria unidosis prefilled preremplie precargada
    preenchida preenc pre filled nf sans_sucre flip_off_cap screw_cap resistant_cap sous`,
};
