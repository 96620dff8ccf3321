// What shows an ingredient cell to hold a real substance that is not counted. Labels are not read
// with these, since a brand may have such a word or ending by chance.

/** Endings of generic names that no antimicrobial has. */
export const OTHER_STEMS = `olol alol dilol pril prilat sartan vastatin tostatin fibrate dipine mab nib
  parib ciclib lisib zomib rolimus ercept tacept gliptin gliflozin glitazone glinide formin glutide patide
  reotide paratide relin relix pressin tocin tropin poetin grastim kinra leukin feron prazole
  prazan tidine setron pitant pride peridone peridol azepam azolam azepine zapine tiapine xapine pramine iramine
  triptyline oxetine faxine alopram azodone pirone racetam gabalin apentin barbital triptan giline
  capone pezil stigmine pidem piclone promazine perazine phenazine thazine tirizine clizine arizine
  astine tadine lukast milast phylline terol tropium tropine asone isone solone nolone onide
  sterone sterol steride estradiol estriol estrol gestrel gestone gestin nogest lutamide trozole
  mestane oxifene vestrant dronate dronic calcitol calciferol cidol profen fenac coxib oxicam
  metacin fenamic salicylate salicylic fentanil fentanyl morphine morphone orphine orphan codone codeine madol ntadol
  caine flurane curium curonium thiazide semide metanide pamide zolamide renone actone vaptan sentan
  afil azosin ulosin fenacin terodine begron parin parinux xaban gatran grel grelor coumarol
  plase kinase idase eptase prost prostol prostone platin taxel rubicin tecan trexate trexed
  phosphamide fosfamide mustine zolomide domide blastine cristine relbine tarabine citidine uracil
  purine purinol xostat onidine azoline ephrine adrenaline thyronine thyroxine bendazole quantel
  mectin rantel methrin globulin cobalamin tretinoin tinoin iodine hexol pamidol promide xanol
  saccharide phenidate dopa histine verine cysteine cisteine orelin sulpiride fenadine`;

/** Vitamins, minerals, nutrients, biologicals and plants, and medicines without a telling ending. */
export const OTHER_WORDS = `vit vitamins multivitamins retinol tocopherol tocopheryl biotin niacin
  niacinamide folate folinate folinic pantothenate panthenol dexpanthenol phytomenadione menadione
  carotene carnitine levocarnitine ubidecarenone coenzyme omega inositol choline taurine glycine alanine
  leucine valine methionine glutamine tryptophan creatine creatinine adenosine albumin protein
  proteins collagen glucosamine chondroitin hyaluronate hyaluronic lactose sucrose fructose sorbitol
  glycerol glycerin glicerina macrogol paraffin petrolatum vaseline lanolin dimeticone simeticone
  hypromellose carmellose carbomer povidone alginate charcoal charbon kaolin diosmectite starch dextran
  ethanol alcohol alcool menthol camphor calamine peroxide hypochlorite oxygen nitrous bicarbonate
  hydroxide oxide fluoride iodide bromide selenium copper lithium barium ferric ferro fer hierro
  ferreux ferroso manganese ammonium electrolytes ringer
  extract extrait extracto extrato tincture teinture tintura herbal herba radix folium flos fructus
  cortex rhizoma leaf leaves root seed feuille racine hoja raiz oil huile aceite oleo officinalis
  vulgaris aloe arnica belladonna calendula chamomile matricaria curcuma echinacea eucalyptus garlic
  allium ginger zingiber ginkgo ginseng panax hedera hypericum mentha passiflora plantago psyllium
  ispaghula senna sennosides serenoa silybum silymarin thymus valerian valeriana cranberry diosmin
  hesperidin antigen toxoid virus antitoxin antivenom toxin allergen coagulation plasma pancreatin
  acarbose acitretin adapalene agomelatine alfacalcidol atomoxetine benzhexol biperiden bisacodyl
  bromocriptine bupropion cabergoline calcitonin carbidopa chlortalidone chlorthalidone cilostazol
  citicoline clobazam clomifene cyclosporine deferasirox deferoxamine dicyclomine dimenhydrinate
  dipyridamole dipyrone disulfiram docusate donepezil ergometrine ergotamine etamsylate etomidate
  etoposide ezetimibe fingolimod flecainide flumazenil fluvoxamine gemfibrozil glucagon glyburide
  ivabradine ketotifen lacosamide leflunomide melatonin melphalan memantine methadone modafinil
  mycophenolate mycophenolic naltrexone nalbuphine nefopam nicorandil oxcarbazepine phloroglucinol
  pramipexole propafenone protamine racecadotril ranolazine riluzole ropinirole scopolamine sevelamer
  suxamethonium thiocolchicoside thiopental tibolone trihexyphenidyl trinitrate ursodeoxycholic
  ursodiol varenicline vigabatrin zonisamide divalproex`;
