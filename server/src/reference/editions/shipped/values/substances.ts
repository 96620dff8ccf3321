// Codes, names and doses: © WHO Collaborating Centre for Drug Statistics Methodology, Oslo.
// Classes and AWaRe groups: © 2025 World Health Organization, CC BY-NC-SA 3.0 IGO.
// Not under the MIT licence, and not for commercial use: see NOTICE.md.

export const INDEX_YEAR = 2026;

/**
 * code|name|class|doses|AWaRe. A dose is `route[/salt] amount unit`, then `base` if the salt is
 * not counted. An AWaRe group is followed by a route where it holds for that route alone.
 */
export const SUBSTANCES = `
A|ALIMENTARY TRACT AND METABOLISM
A07|ANTIDIARRHEALS, INTESTINAL ANTIINFLAMMATORY/ANTIINFECTIVE AGENTS
A07A|INTESTINAL ANTIINFECTIVES
A07AA|Antibiotics
A07AA01|neomycin|ATB|O 5 G|W
A07AA02|nystatin|ATF|O 1.5 MU
A07AA03|natamycin|ATF|O 0.3 G
A07AA04|streptomycin|ATB||W
A07AA05|polymyxin B|ATB|O 3 MU|R
A07AA06|paromomycin|ATB|O 3 G
A07AA07|amphotericin B|ATF|O 0.4 G
A07AA08|kanamycin|ATB|O 3 G|W
A07AA09|vancomycin|ATB|O 2 G|W
A07AA10|colistin|ATB|O 9 MU|R
A07AA11|rifaximin|ATB|O 0.6 G|W
A07AA12|fidaxomicin|ATB|O 0.4 G|W
A07AA13|rifamycin|ATB|O 0.8 G|W
A07AA51|neomycin, combinations|ATB
A07AA54|streptomycin, combinations|ATB
D|DERMATOLOGICALS
D01|ANTIFUNGALS FOR DERMATOLOGICAL USE
D01B|ANTIFUNGALS FOR SYSTEMIC USE
D01BA|Antifungals for systemic use
D01BA01|griseofulvin|ATF|O 0.5 G
D01BA02|terbinafine|ATF|O 0.25 G
D01BA03|fosravuconazole|ATF|O 0.1 G
J|ANTIINFECTIVES FOR SYSTEMIC USE
J01|ANTIBACTERIALS FOR SYSTEMIC USE
J01A|TETRACYCLINES
J01AA|Tetracyclines
J01AA01|demeclocycline|ATB|O 0.6 G|W
J01AA02|doxycycline|ATB|O 0.1 G, P 0.1 G|A
J01AA03|chlortetracycline|ATB|O 1 G|W
J01AA04|lymecycline|ATB|O 0.6 G, P 0.6 G|W
J01AA05|metacycline|ATB|O 0.6 G|W
J01AA06|oxytetracycline|ATB|O 1 G, P 1 G|W
J01AA07|tetracycline|ATB|O 1 G, P 1 G|A
J01AA08|minocycline|ATB|O 0.2 G, P 0.2 G|W O, R P
J01AA09|rolitetracycline|ATB|P 0.35 G|W
J01AA10|penimepicycline|ATB||W
J01AA11|clomocycline|ATB|O 1 G|W
J01AA12|tigecycline|ATB|P 0.1 G|R
J01AA13|eravacycline|ATB|P 0.14 G|R
J01AA14|sarecycline|ATB|O 0.1 G|W
J01AA15|omadacycline|ATB|O 0.3 G, P 0.1 G|R
J01AA20|combinations of tetracyclines|ATB
J01AA56|oxytetracycline, combinations|ATB
J01B|AMPHENICOLS
J01BA|Amphenicols
J01BA01|chloramphenicol|ATB|O 3 G, P 3 G|A
J01BA02|thiamphenicol|ATB|O 1.5 G, P 1.5 G|A
J01BA52|thiamphenicol, combinations|ATB
J01C|BETA-LACTAM ANTIBACTERIALS, PENICILLINS
J01CA|Penicillins with extended spectrum
J01CA01|ampicillin|ATB|O 2 G, P 6 G, R 2 G|A
J01CA02|pivampicillin|ATB|O 1.05 G|A
J01CA03|carbenicillin|ATB|P 12 G|W
J01CA04|amoxicillin|ATB|O 1.5 G, P 3 G|A
J01CA05|carindacillin|ATB|O 4 G|W
J01CA06|bacampicillin|ATB|O 1.2 G|A
J01CA07|epicillin|ATB|O 2 G, P 2 G|A
J01CA08|pivmecillinam|ATB|O 0.6 G|A
J01CA09|azlocillin|ATB|P 12 G|W
J01CA10|mezlocillin|ATB|P 6 G|W
J01CA11|mecillinam|ATB|P 1.2 G|A
J01CA12|piperacillin|ATB|P 14 G|W
J01CA13|ticarcillin|ATB|P 15 G|W
J01CA14|metampicillin|ATB|O 1.5 G, P 1.5 G|A
J01CA15|talampicillin|ATB|O 2 G|A
J01CA16|sulbenicillin|ATB|P 15 G|W
J01CA17|temocillin|ATB|P 4 G|W
J01CA18|hetacillin|ATB|O 2 G|A
J01CA19|aspoxicillin|ATB|P 4 G|W
J01CA20|combinations|ATB
J01CA51|ampicillin, combinations|ATB
J01CE|Beta-lactamase sensitive penicillins
J01CE01|benzylpenicillin|ATB|P 3.6 G|A
J01CE02|phenoxymethylpenicillin|ATB|O 2 G|A
J01CE03|propicillin|ATB|O 0.9 G|A
J01CE04|azidocillin|ATB|O 1.5 G|A
J01CE05|pheneticillin|ATB|O 1 G|W
J01CE06|penamecillin|ATB|O 1.05 G|A
J01CE07|clometocillin|ATB|O 1 G|A
J01CE08|benzathine benzylpenicillin|ATB|P 3.6 G|A
J01CE09|procaine benzylpenicillin|ATB|P 0.6 G|A
J01CE10|benzathine phenoxymethylpenicillin|ATB|O 2 G
J01CE30|combinations|ATB
J01CF|Beta-lactamase resistant penicillins
J01CF01|dicloxacillin|ATB|O 2 G, P 2 G|A
J01CF02|cloxacillin|ATB|O 2 G, P 2 G|A
J01CF03|meticillin|ATB|P 4 G|A
J01CF04|oxacillin|ATB|O 2 G, P 2 G|A
J01CF05|flucloxacillin|ATB|O 2 G, P 2 G|A
J01CF06|nafcillin|ATB|P 3 G|A
J01CG|Beta-lactamase inhibitors
J01CG01|sulbactam|ATB|P 1 G|A
J01CG02|tazobactam|ATB||W
J01CG30|sulbactam and durlobactam|ATB
J01CR|Combinations of penicillins, incl. beta-lactamase inhibitors
J01CR01|ampicillin and beta-lactamase inhibitor|ATB|P 6 G|A
J01CR02|amoxicillin and beta-lactamase inhibitor|ATB|O 1.5 G, P 3 G|A
J01CR03|ticarcillin and beta-lactamase inhibitor|ATB|P 15 G
J01CR04|sultamicillin|ATB|O 1.5 G|A
J01CR05|piperacillin and beta-lactamase inhibitor|ATB|P 14 G|W
J01CR50|combinations of penicillins|ATB
J01D|OTHER BETA-LACTAM ANTIBACTERIALS
J01DB|First-generation cephalosporins
J01DB01|cefalexin|ATB|O 2 G|A
J01DB02|cefaloridine|ATB|P 3 G|A
J01DB03|cefalotin|ATB|P 4 G|A
J01DB04|cefazolin|ATB|P 3 G|A
J01DB05|cefadroxil|ATB|O 2 G|A
J01DB06|cefazedone|ATB|P 3 G|A
J01DB07|cefatrizine|ATB|O 1 G|A
J01DB08|cefapirin|ATB|P 4 G|A
J01DB09|cefradine|ATB|O 2 G, P 2 G|A
J01DB10|cefacetrile|ATB||A
J01DB11|cefroxadine|ATB|O 2.1 G|A
J01DB12|ceftezole|ATB|P 3 G|A
J01DC|Second-generation cephalosporins
J01DC01|cefoxitin|ATB|P 6 G|W
J01DC02|cefuroxime|ATB|O 0.5 G, P 3 G|W
J01DC03|cefamandole|ATB|P 6 G|W
J01DC04|cefaclor|ATB|O 1 G|W
J01DC05|cefotetan|ATB|P 4 G|W
J01DC06|cefonicid|ATB|P 1 G|W
J01DC07|cefotiam|ATB|O 1.2 G, P 4 G|W
J01DC08|loracarbef|ATB|O 0.6 G|W
J01DC09|cefmetazole|ATB|P 4 G|W
J01DC10|cefprozil|ATB|O 1 G|W
J01DC11|ceforanide|ATB|P 4 G|W
J01DC12|cefminox|ATB|P 4 G|W
J01DC13|cefbuperazone|ATB|P 2 G|W
J01DC14|flomoxef|ATB|P 2 G|W
J01DC52|cefuroxime and beta-lactamase inhibitor|ATB|O 0.5 G
J01DD|Third-generation cephalosporins
J01DD01|cefotaxime|ATB|P 4 G|W
J01DD02|ceftazidime|ATB|P 4 G|W
J01DD03|cefsulodin|ATB|P 4 G|W
J01DD04|ceftriaxone|ATB|P 2 G|W
J01DD05|cefmenoxime|ATB|P 2 G|W
J01DD06|latamoxef|ATB|P 4 G|W
J01DD07|ceftizoxime|ATB|P 4 G|W
J01DD08|cefixime|ATB|O 0.4 G|W
J01DD09|cefodizime|ATB|P 2 G|W
J01DD10|cefetamet|ATB|O 1 G|W
J01DD11|cefpiramide|ATB|P 2 G|W
J01DD12|cefoperazone|ATB|P 4 G|W
J01DD13|cefpodoxime|ATB|O 0.4 G|W
J01DD14|ceftibuten|ATB|O 0.4 G|W
J01DD15|cefdinir|ATB|O 0.6 G|W
J01DD16|cefditoren|ATB|O 0.4 G|W
J01DD17|cefcapene|ATB|O 0.45 G|W
J01DD18|cefteram|ATB|O 0.4 G|W
J01DD51|cefotaxime and beta-lactamase inhibitor|ATB
J01DD52|ceftazidime and beta-lactamase inhibitor|ATB|P 6 G|R
J01DD54|ceftriaxone, combinations|ATB
J01DD58|cefixime and beta-lactamase inhibitor|ATB
J01DD62|cefoperazone and beta-lactamase inhibitor|ATB|P 4 G
J01DD63|ceftriaxone and beta-lactamase inhibitor|ATB|P 2 G
J01DD64|cefpodoxime and beta-lactamase inhibitor|ATB|O 0.4 G
J01DE|Fourth-generation cephalosporins
J01DE01|cefepime|ATB|P 4 G|W
J01DE02|cefpirome|ATB|P 4 G|W
J01DE03|cefozopran|ATB|P 4 G|W
J01DE51|cefepime and beta-lactamase inhibitor|ATB
J01DF|Monobactams
J01DF01|aztreonam|ATB|IS 0.225 G, P 4 G|R
J01DF02|carumonam|ATB|P 2 G|R
J01DF51|aztreonam and beta-lactamase inhibitor|ATB|P 6 G
J01DH|Carbapenems
J01DH02|meropenem|ATB|P 3 G|W
J01DH03|ertapenem|ATB|P 1 G|W
J01DH04|doripenem|ATB|P 1.5 G|W
J01DH05|biapenem|ATB|P 1.2 G|W
J01DH06|tebipenem pivoxil|ATB|O 0.56 G|W
J01DH51|imipenem and cilastatin|ATB|P 2 G|W
J01DH52|meropenem and vaborbactam|ATB|P 3 G|R
J01DH55|panipenem and betamipron|ATB|P 2 G|W
J01DH56|imipenem, cilastatin and relebactam|ATB|P 2 G|R
J01DI|Other cephalosporins and penems
J01DI01|ceftobiprole medocaril|ATB|P 1.5 G|R
J01DI02|ceftaroline fosamil|ATB|P 1.2 G|R
J01DI03|faropenem|ATB|O 0.75 G|R
J01DI04|cefiderocol|ATB|P 6 G|R
J01DI54|ceftolozane and beta-lactamase inhibitor|ATB|P 3 G|R
J01DI55|sulopenem and probenecid|ATB
J01E|SULFONAMIDES AND TRIMETHOPRIM
J01EA|Trimethoprim and derivatives
J01EA01|trimethoprim|ATB|O 0.4 G, P 0.4 G|A
J01EA02|brodimoprim|ATB|O 0.2 G|A
J01EA03|iclaprim|ATB||R
J01EB|Short-acting sulfonamides
J01EB01|sulfaisodimidine|ATB|O 4 G, P 4 G|A
J01EB02|sulfamethizole|ATB|O 4 G|A
J01EB03|sulfadimidine|ATB|O 4 G|A
J01EB04|sulfapyridine|ATB|O 1 G|A
J01EB05|sulfafurazole|ATB|O 4 G, P 4 G|A
J01EB06|sulfanilamide|ATB||A
J01EB07|sulfathiazole|ATB||A
J01EB08|sulfathiourea|ATB|O 6 G|A
J01EB20|combinations|ATB
J01EC|Intermediate-acting sulfonamides
J01EC01|sulfamethoxazole|ATB|O 2 G|A
J01EC02|sulfadiazine|ATB|O 0.6 G|A
J01EC03|sulfamoxole|ATB|O 1 G, P 1 G|A
J01EC20|combinations|ATB
J01ED|Long-acting sulfonamides
J01ED01|sulfadimethoxine|ATB|O 0.5 G|A
J01ED02|sulfalene|ATB|O 0.1 G|A
J01ED03|sulfametomidine|ATB||A
J01ED04|sulfametoxydiazine|ATB|O 0.5 G|A
J01ED05|sulfamethoxypyridazine|ATB|O 0.5 G|A
J01ED06|sulfaperin|ATB|O 0.5 G|A
J01ED07|sulfamerazine|ATB|O 3 G|A
J01ED08|sulfaphenazole|ATB|O 1 G|A
J01ED09|sulfamazone|ATB|O 1.5 G, R 1.5 G|A
J01ED20|combinations|ATB
J01EE|Combinations of sulfonamides and trimethoprim, incl. derivatives
J01EE01|sulfamethoxazole and trimethoprim|ATB||A
J01EE02|sulfadiazine and trimethoprim|ATB||A
J01EE03|sulfametrole and trimethoprim|ATB||A
J01EE04|sulfamoxole and trimethoprim|ATB||A
J01EE05|sulfadimidine and trimethoprim|ATB||A
J01EE06|sulfadiazine and tetroxoprim|ATB||A
J01EE07|sulfamerazine and trimethoprim|ATB||A
J01F|MACROLIDES, LINCOSAMIDES AND STREPTOGRAMINS
J01FA|Macrolides
J01FA01|erythromycin|ATB|O 1 G, O/ESUC 2 G, P 1 G|W
J01FA02|spiramycin|ATB|O 3 G|W
J01FA03|midecamycin|ATB|O 1.2 G, P 1 G|W
J01FA05|oleandomycin|ATB|O 1 G|W
J01FA06|roxithromycin|ATB|O 0.3 G|W
J01FA07|josamycin|ATB|O 2 G|W
J01FA08|troleandomycin|ATB|O 1 G|W
J01FA09|clarithromycin|ATB|O 0.5 G, P 1 G|W
J01FA10|azithromycin|ATB|O 0.3 G, P 0.5 G|W
J01FA11|miocamycin|ATB|O 1.2 G|W
J01FA12|rokitamycin|ATB|O 0.8 G|W
J01FA13|dirithromycin|ATB|O 0.5 G|W
J01FA14|flurithromycin|ATB|O 0.75 G|W
J01FA15|telithromycin|ATB|O 0.8 G|W
J01FA16|solithromycin|ATB||W
J01FA17|nafithromycin|ATB
J01FF|Lincosamides
J01FF01|clindamycin|ATB|O 1.2 G, P 1.8 G|A
J01FF02|lincomycin|ATB|O 1.8 G, P 1.8 G|W
J01FG|Streptogramins
J01FG01|pristinamycin|ATB|O 2 G|W
J01FG02|quinupristin/dalfopristin|ATB|P 1.5 G|R
J01G|AMINOGLYCOSIDE ANTIBACTERIALS
J01GA|Streptomycins
J01GA01|streptomycin|ATB|P 1 G|W
J01GA02|streptoduocin|ATB|P 1 G|W
J01GB|Other aminoglycosides
J01GB01|tobramycin|ATB|IP 0.112 G, IS 0.3 G, P 0.24 G|W
J01GB03|gentamicin|ATB|P 0.24 G|A
J01GB04|kanamycin|ATB|P 1 G|W
J01GB05|neomycin|ATB|P 1 G|W
J01GB06|amikacin|ATB|IS 0.59 G, P 1 G|A
J01GB07|netilmicin|ATB|O 0.35 G, P 0.35 G|W
J01GB08|sisomicin|ATB|P 0.24 G|W
J01GB09|dibekacin|ATB|P 0.14 G|W
J01GB10|ribostamycin|ATB|P 1 G|W
J01GB11|isepamicin|ATB|P 0.4 G|W
J01GB12|arbekacin|ATB|P 0.2 G|W
J01GB13|bekanamycin|ATB|P 0.6 G|W
J01GB14|plazomicin|ATB||R
J01M|QUINOLONE ANTIBACTERIALS
J01MA|Fluoroquinolones
J01MA01|ofloxacin|ATB|O 0.4 G, P 0.4 G|W
J01MA02|ciprofloxacin|ATB|O 1 G, P 0.8 G|W
J01MA03|pefloxacin|ATB|O 0.8 G, P 0.8 G|W
J01MA04|enoxacin|ATB|O 0.8 G|W
J01MA05|temafloxacin|ATB|O 0.8 G|W
J01MA06|norfloxacin|ATB|O 0.8 G|W
J01MA07|lomefloxacin|ATB|O 0.4 G|W
J01MA08|fleroxacin|ATB|O 0.4 G, P 0.4 G|W
J01MA09|sparfloxacin|ATB|O 0.2 G|W
J01MA10|rufloxacin|ATB|O 0.2 G|W
J01MA11|grepafloxacin|ATB|O 0.4 G|W
J01MA12|levofloxacin|ATB|IS 0.24 G, O 0.5 G, P 0.5 G|W
J01MA13|trovafloxacin|ATB|O 0.2 G, P 0.2 G|W
J01MA14|moxifloxacin|ATB|O 0.4 G, P 0.4 G|W
J01MA15|gemifloxacin|ATB|O 0.32 G, P 0.2 G|W
J01MA16|gatifloxacin|ATB|O 0.4 G, P 0.4 G|W
J01MA17|prulifloxacin|ATB|O 0.6 G|W
J01MA18|pazufloxacin|ATB|P 1 G|W
J01MA19|garenoxacin|ATB|O 0.4 G|W
J01MA21|sitafloxacin|ATB|O 0.1 G|W
J01MA22|tosufloxacin|ATB|O 0.45 G|W
J01MA23|delafloxacin|ATB|O 0.9 G, P 0.6 G|W
J01MA24|levonadifloxacin|ATB||W
J01MA25|lascufloxacin|ATB|O 75 MG|W
J01MB|Other quinolones
J01MB01|rosoxacin|ATB|O 0.3 G|W
J01MB02|nalidixic acid|ATB|O 4 G
J01MB03|piromidic acid|ATB|O 2 G|W
J01MB04|pipemidic acid|ATB|O 0.8 G|W
J01MB05|oxolinic acid|ATB|O 1 G|W
J01MB06|cinoxacin|ATB|O 1 G|W
J01MB07|flumequine|ATB|O 1.2 G|W
J01MB08|nemonoxacin|ATB||W
J01R|COMBINATIONS OF ANTIBACTERIALS
J01RA|Combinations of antibacterials
J01RA01|penicillins, combinations with other antibacterials|ATB
J01RA02|sulfonamides, combinations with other antibacterials (excl. trimethoprim)|ATB
J01RA03|cefuroxime and metronidazole|ATB
J01RA04|spiramycin and metronidazole|ATB
J01RA05|levofloxacin and ornidazole|ATB
J01RA06|cefepime and amikacin|ATB
J01RA07|azithromycin, fluconazole and secnidazole|ATB
J01RA08|tetracycline and oleandomycin|ATB
J01RA09|ofloxacin and ornidazole|ATB
J01RA10|ciprofloxacin and metronidazole|ATB
J01RA11|ciprofloxacin and tinidazole|ATB
J01RA12|ciprofloxacin and ornidazole|ATB
J01RA13|norfloxacin and tinidazole|ATB
J01RA14|norfloxacin and metronidazole|ATB
J01RA15|cefixime and ornidazole|ATB
J01RA16|cefixime and azithromycin|ATB
J01RA17|ofloxacin and nitazoxanide|ATB
J01RA18|ofloxacin and tinidazole|ATB
J01RA19|tetracycline and nystatin|ATB
J01X|OTHER ANTIBACTERIALS
J01XA|Glycopeptide antibacterials
J01XA01|vancomycin|ATB|P 2 G|W
J01XA02|teicoplanin|ATB|P 0.4 G|W
J01XA03|telavancin|ATB||R
J01XA04|dalbavancin|ATB|P 1.5 G|R
J01XA05|oritavancin|ATB||R
J01XB|Polymyxins
J01XB01|colistin|ATB|IP 3 MU, IS 3 MU, P 9 MU|R
J01XB02|polymyxin B|ATB|P 0.15 G|R
J01XC|Steroid antibacterials
J01XC01|fusidic acid|ATB|O 1.5 G, P 1.5 G|W
J01XD|Imidazole derivatives
J01XD01|metronidazole|ATB|P 1.5 G|A
J01XD02|tinidazole|ATB|P 1.5 G|A
J01XD03|ornidazole|ATB|P 1 G|A
J01XE|Nitrofuran derivatives
J01XE01|nitrofurantoin|ATB|O 0.2 G|A
J01XE02|nifurtoinol|ATB|O 0.16 G|A
J01XE03|furazidin|ATB|O 0.3 G|A
J01XE51|nitrofurantoin, combinations|ATB
J01XX|Other antibacterials
J01XX01|fosfomycin|ATB|O 3 G, P 8 G|W O, R P
J01XX02|xibornol|ATB
J01XX03|clofoctol|ATB|R 1.5 G|W
J01XX04|spectinomycin|ATB|P 3 G|A
J01XX05|methenamine|ATB|O/HIPP 2 G, O/MAND 3 G
J01XX06|mandelic acid|ATB|O 12 G
J01XX07|nitroxoline|ATB|O 1 G
J01XX08|linezolid|ATB|O 1.2 G, P 1.2 G|R
J01XX09|daptomycin|ATB|P 0.28 G|R
J01XX10|bacitracin|ATB
J01XX11|tedizolid|ATB|O 0.2 G, P 0.2 G|R
J01XX12|lefamulin|ATB||R
J01XX13|gepotidacin|ATB
J02|ANTIMYCOTICS FOR SYSTEMIC USE
J02A|ANTIMYCOTICS FOR SYSTEMIC USE
J02AA|Antibiotics
J02AA01|amphotericin B|ATF|P 35 MG, P/LIPO 210 MG
J02AA02|hachimycin|ATF
J02AB|Imidazole derivatives
J02AB01|miconazole|ATF|P 1 G
J02AB02|ketoconazole|ATF|O 0.2 G
J02AC|Triazole and tetrazole derivatives
J02AC01|fluconazole|ATF|O 0.2 G, P 0.2 G
J02AC02|itraconazole|ATF|O 0.2 G, P 0.2 G
J02AC03|voriconazole|ATF|O 0.4 G, P 0.4 G
J02AC04|posaconazole|ATF|O 0.3 G, P 0.3 G
J02AC05|isavuconazole|ATF|O 0.2 G, P 0.2 G
J02AC06|oteseconazole|ATF|O 21 MG
J02AX|Other antimycotics for systemic use
J02AX01|flucytosine|ATF|O 10 G, P 10 G
J02AX04|caspofungin|ATF|P 50 MG
J02AX05|micafungin|ATF|P 0.1 G
J02AX06|anidulafungin|ATF|P 0.1 G
J02AX07|ibrexafungerp|ATF
J02AX08|rezafungin acetate|ATF
J04|ANTIMYCOBACTERIALS
J04A|DRUGS FOR TREATMENT OF TUBERCULOSIS
J04AA|Aminosalicylic acid and derivatives
J04AA01|4-aminosalicylic acid|ATT|O 12 G
J04AA02|sodium aminosalicylate|ATT|O 14 G, P 14 G
J04AA03|calcium aminosalicylate|ATT|O 15 G
J04AB|Antibiotics
J04AB01|cycloserine|ATT|O 0.75 G
J04AB02|rifampicin|ATT|O 0.6 G, P 0.6 G|W
J04AB03|rifamycin|ATT|P 0.6 G|W
J04AB04|rifabutin|ATT|O 0.15 G|W
J04AB05|rifapentine|ATT|O 0.11 G
J04AB06|enviomycin|ATT|P 1 G
J04AB30|capreomycin|ATT|P 1 G
J04AC|Hydrazides
J04AC01|isoniazid|ATT|O 0.3 G, P 0.3 G
J04AC02|ftivazide|ATT
J04AC51|isoniazid, combinations|ATT
J04AD|Thiocarbamide derivatives
J04AD01|protionamide|ATT|O 0.75 G
J04AD02|tiocarlide|ATT|O 7 G
J04AD03|ethionamide|ATT|O 0.75 G
J04AK|Other drugs for treatment of tuberculosis
J04AK01|pyrazinamide|ATT|O 1.5 G
J04AK02|ethambutol|ATT|O 1.2 G, P 1.2 G
J04AK03|terizidone|ATT
J04AK04|morinamide|ATT
J04AK05|bedaquiline|ATT|O 86 MG
J04AK06|delamanid|ATT|O 0.2 G
J04AK07|thioacetazone|ATT
J04AK08|pretomanid|ATT|O 0.2 G
J04AM|Combinations of drugs for treatment of tuberculosis
J04AM01|streptomycin and isoniazid|ATT
J04AM02|rifampicin and isoniazid|ATT
J04AM03|ethambutol and isoniazid|ATT
J04AM04|thioacetazone and isoniazid|ATT
J04AM05|rifampicin, pyrazinamide and isoniazid|ATT
J04AM06|rifampicin, pyrazinamide, ethambutol and isoniazid|ATT
J04AM07|rifampicin, ethambutol and isoniazid|ATT
J04AM08|isoniazid, sulfamethoxazole, trimethoprim and pyridoxine|ATT
J04AM09|pyrazinamide, ethambutol, isoniazid and lomefloxacin|ATT
J04AM10|pyrazinamide, ethambutol, protionamide and lomefloxacin|ATT
J04AM11|rifabutin, pyrazinamide and protionamide|ATT
J04AM12|rifampicin, pyrazinamide, isoniazid and levofloxacin|ATT
J04B|DRUGS FOR TREATMENT OF LEPRA
J04BA|Drugs for treatment of lepra
J04BA01|clofazimine|NC|O 0.1 G
J04BA02|dapsone|NC|O 50 MG
J04BA03|aldesulfone sodium|NC|O 0.33 G
J04BA50|dapsone and rifampicin|NC
J04BA51|dapsone, rifampicin and clofazimine|NC
J05|ANTIVIRALS FOR SYSTEMIC USE
J05A|DIRECT ACTING ANTIVIRALS
J05AA|Thiosemicarbazones
J05AA01|metisazone|ATV
J05AB|Nucleosides and nucleotides excl. reverse transcriptase inhibitors
J05AB01|aciclovir|ATV|O 4 G, P 4 G
J05AB02|idoxuridine|ATV
J05AB03|vidarabine|ATV|P 0.7 G
J05AB06|ganciclovir|ATV|O 3 G, P 0.5 G
J05AB09|famciclovir|ATV|O 0.75 G
J05AB11|valaciclovir|ATV|O 3 G
J05AB12|cidofovir|ATV|P 25 MG
J05AB13|penciclovir|ATV
J05AB14|valganciclovir|ATV|O 0.9 G
J05AB15|brivudine|ATV|O 0.125 G
J05AB16|remdesivir|ATV|P 0.12 G
J05AB17|brincidofovir|ATV
J05AB18|molnupiravir|ATV|O 1.6 G
J05AC|Cyclic amines
J05AC02|rimantadine|ATV|O 0.2 G
J05AC03|tromantadine|ATV
J05AD|Phosphonic acid derivatives
J05AD01|foscarnet|ATV|P 6.5 G
J05AD02|fosfonet|ATV
J05AE|Protease inhibitors
J05AE01|saquinavir|ATV|O 1.8 G
J05AE02|indinavir|ATV|O 2.4 G
J05AE03|ritonavir|ATV|O 1.2 G
J05AE04|nelfinavir|ATV|O 2.25 G
J05AE05|amprenavir|ATV|O 1.2 G
J05AE07|fosamprenavir|ATV|O 1.4 G
J05AE08|atazanavir|ATV|O 0.3 G
J05AE09|tipranavir|ATV|O 1 G
J05AE10|darunavir|ATV|O 1.2 G
J05AE16|ensitrelvir|ATV|O 0.175 G
J05AE30|nirmatrelvir and ritonavir|ATV|O 0.6 G
J05AF|Nucleoside and nucleotide reverse transcriptase inhibitors
J05AF01|zidovudine|ATV|O 0.6 G, P 0.6 G
J05AF02|didanosine|ATV|O 0.4 G
J05AF03|zalcitabine|ATV|O 2.25 MG
J05AF04|stavudine|ATV|O 80 MG
J05AF05|lamivudine|ATV|O 0.3 G
J05AF06|abacavir|ATV|O 0.6 G
J05AF07|tenofovir disoproxil|ATV|O 0.245 G
J05AF08|adefovir dipivoxil|ATV|O 10 MG
J05AF09|emtricitabine|ATV|O 0.2 G
J05AF10|entecavir|ATV|O 0.5 MG
J05AF11|telbivudine|ATV|O 0.6 G
J05AF12|clevudine|ATV|O 30 MG
J05AF13|tenofovir alafenamide|ATV|O 25 MG
J05AG|Non-nucleoside reverse transcriptase inhibitors
J05AG01|nevirapine|ATV|O 0.4 G
J05AG02|delavirdine|ATV|O 1.2 G
J05AG03|efavirenz|ATV|O 0.6 G
J05AG04|etravirine|ATV|O 0.4 G
J05AG05|rilpivirine|ATV|O 25 MG, P 15 MG
J05AG06|doravirine|ATV|O 0.1 G
J05AG07|elsulfavirine|ATV
J05AH|Neuraminidase inhibitors
J05AH01|zanamivir|ATV|IP 20 MG, P 1.2 G
J05AH02|oseltamivir|ATV|O 0.15 G
J05AH03|peramivir|ATV|P 0.6 G
J05AH04|laninamivir|ATV|IP 40 MG, IS 0.16 G
J05AJ|Integrase inhibitors
J05AJ01|raltegravir|ATV|O 0.8 G
J05AJ02|elvitegravir|ATV
J05AJ03|dolutegravir|ATV|O 50 MG
J05AJ04|cabotegravir|ATV|O 30 MG, P 10 MG
J05AP|Antivirals for treatment of HCV infections
J05AP01|ribavirin|ATV|IS 6 G, O 1 G
J05AP02|telaprevir|ATV|O 2.25 G
J05AP03|boceprevir|ATV|O 2.4 G
J05AP04|faldaprevir|ATV
J05AP05|simeprevir|ATV|O 0.15 G
J05AP06|asunaprevir|ATV|O 0.2 G
J05AP07|daclatasvir|ATV|O 60 MG
J05AP08|sofosbuvir|ATV|O 0.4 G
J05AP09|dasabuvir|ATV|O 0.5 G
J05AP10|elbasvir|ATV|O 50 MG
J05AP11|grazoprevir|ATV|O 0.1 G
J05AP12|coblopasvir|ATV
J05AP13|ravidasvir|ATV|O 0.2 G
J05AP14|narlaprevir|ATV
J05AP51|sofosbuvir and ledipasvir|ATV
J05AP52|dasabuvir, ombitasvir, paritaprevir and ritonavir|ATV
J05AP53|ombitasvir, paritaprevir and ritonavir|ATV
J05AP54|elbasvir and grazoprevir|ATV
J05AP55|sofosbuvir and velpatasvir|ATV
J05AP56|sofosbuvir, velpatasvir and voxilaprevir|ATV
J05AP57|glecaprevir and pibrentasvir|ATV
J05AP58|daclatasvir, asunaprevir and beclabuvir|ATV
J05AR|Antivirals for treatment of HIV infections, combinations
J05AR01|zidovudine and lamivudine|ATV
J05AR02|lamivudine and abacavir|ATV
J05AR03|tenofovir disoproxil and emtricitabine|ATV
J05AR04|zidovudine, lamivudine and abacavir|ATV
J05AR05|zidovudine, lamivudine and nevirapine|ATV
J05AR06|emtricitabine, tenofovir disoproxil and efavirenz|ATV
J05AR07|stavudine, lamivudine and nevirapine|ATV
J05AR08|emtricitabine, tenofovir disoproxil and rilpivirine|ATV
J05AR09|emtricitabine, tenofovir disoproxil, elvitegravir and cobicistat|ATV
J05AR10|lopinavir and ritonavir|ATV|O 0.8 G
J05AR11|lamivudine, tenofovir disoproxil and efavirenz|ATV
J05AR12|lamivudine and tenofovir disoproxil|ATV
J05AR13|lamivudine, abacavir and dolutegravir|ATV
J05AR14|darunavir and cobicistat|ATV
J05AR15|atazanavir and cobicistat|ATV
J05AR16|lamivudine and raltegravir|ATV
J05AR17|emtricitabine and tenofovir alafenamide|ATV
J05AR18|emtricitabine, tenofovir alafenamide, elvitegravir and cobicistat|ATV
J05AR19|emtricitabine, tenofovir alafenamide and rilpivirine|ATV
J05AR20|emtricitabine, tenofovir alafenamide and bictegravir|ATV
J05AR21|dolutegravir and rilpivirine|ATV
J05AR22|emtricitabine, tenofovir alafenamide, darunavir and cobicistat|ATV
J05AR23|atazanavir and ritonavir|ATV|O 0.3 G
J05AR24|lamivudine, tenofovir disoproxil and doravirine|ATV
J05AR25|lamivudine and dolutegravir|ATV
J05AR26|darunavir and ritonavir|ATV
J05AR27|lamivudine, tenofovir disoproxil and dolutegravir|ATV
J05AR28|stavudine and lamivudine|ATV
J05AR29|emtricitabine, tenofovir alafenamide and dolutegravir|ATV
J05AX|Other antivirals
J05AX01|moroxydine|ATV|O 0.3 G
J05AX02|lysozyme|ATV
J05AX05|inosine pranobex|ATV|O 3 G
J05AX06|pleconaril|ATV
J05AX07|enfuvirtide|ATV|P 0.18 G
J05AX09|maraviroc|ATV|O 0.6 G
J05AX10|maribavir|ATV|O 0.8 G
J05AX13|umifenovir|ATV|O 0.8 G
J05AX17|enisamium iodide|ATV|O 1.5 G
J05AX18|letermovir|ATV|O 0.48 G, P 0.48 G
J05AX19|tilorone|ATV|O 0.125 G
J05AX21|pentanedioic acid imidazolyl ethanamide|ATV|O 90 MG
J05AX23|ibalizumab|ATV
J05AX24|tecovirimat|ATV|O 1.2 G, P 0.4 G
J05AX25|baloxavir marboxil|ATV|O 40 MG
J05AX26|amenamevir|ATV|O 0.4 G
J05AX27|favipiravir|ATV|O 1.6 G
J05AX28|bulevirtide|ATV|P 2 MG
J05AX29|fostemsavir|ATV|O 1.2 G
J05AX31|lenacapavir|ATV|O 0.19 G, P 5.1 MG
J05AX32|riamilovir|ATV
J05AX33|labuvirtide|ATV|P 45.7 MG
P|ANTIPARASITIC PRODUCTS, INSECTICIDES AND REPELLENTS
P01|ANTIPROTOZOALS
P01A|AGENTS AGAINST AMOEBIASIS AND OTHER PROTOZOAL DISEASES
P01AB|Nitroimidazole derivatives
P01AB01|metronidazole|ATB|O 2 G, R 2 G|A
P01AB02|tinidazole|ATB|O 2 G, R 2 G|A
P01AB03|ornidazole|ATB|O 1.5 G|A
P01AB04|azanidazole|ATB
P01AB05|propenidazole|ATB
P01AB06|nimorazole|ATB|O 2 G
P01AB07|secnidazole|ATB|O 2 G|A
P01AB08|satranidazole|ATB
P01AB51|metronidazole and furazolidone|ATB
P01AB52|metronidazole and diloxanide|ATB
P01AB53|tinidazole and diloxanide|ATB
P01B|ANTIMALARIALS
P01BA|Aminoquinolines
P01BA01|chloroquine|ATM|O 0.5 G base, P 0.5 G base
P01BA02|hydroxychloroquine|ATM|O 0.516 G base
P01BA03|primaquine|ATM|O 15 MG base
P01BA06|amodiaquine|ATM|O 0.5 G
P01BA07|tafenoquine|ATM
P01BB|Biguanides
P01BB01|proguanil|ATM|O 0.2 G
P01BB02|cycloguanil embonate|ATM
P01BB51|proguanil and atovaquone|ATM
P01BB52|chloroquine and proguanil|ATM
P01BC|Methanolquinolines
P01BC01|quinine|ATM|O 1.5 G base, P 1.5 G base
P01BC02|mefloquine|ATM|O 1 G base
P01BD|Diaminopyrimidines
P01BD01|pyrimethamine|ATM|O 75 MG
P01BD51|pyrimethamine, combinations|ATM|O 75 MG, P 75 MG
P01BE|Artemisinin and derivatives, plain
P01BE01|artemisinin|ATM|O 1 G
P01BE02|artemether|ATM|O 0.28 G, P 0.12 G, R 0.28 G
P01BE03|artesunate|ATM|O 0.28 G, P 0.28 G, R 0.28 G
P01BE04|artemotil|ATM
P01BE05|artenimol|ATM|O 0.28 G
P01BF|Artemisinin and derivatives, combinations
P01BF01|artemether and lumefantrine|ATM|O 0.28 G
P01BF02|artesunate and mefloquine|ATM
P01BF03|artesunate and amodiaquine|ATM
P01BF04|artesunate, sulfalene and pyrimethamine|ATM
P01BF05|artenimol and piperaquine|ATM
P01BF06|artesunate and pyronaridine|ATM
P01BF07|artemisinin and piperaquine|ATM
P01BF08|artemisinin and naphthoquine|ATM
P01BF09|artesunate, sulfadoxine and pyrimethamine|ATM
P01BX|Other antimalarials
P01BX01|halofantrine|ATM|O 1.5 G
P01BX02|arterolane and piperaquine|ATM
Z99ZZ99|Not classified|NC
`;
