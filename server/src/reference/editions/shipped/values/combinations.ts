// © 2025 World Health Organization, CC BY-NC-SA 3.0 IGO.
// Not under the MIT licence, and not for commercial use: see NOTICE.md.

/** code|route amount unit|form|content. For a dose in UD, the content is that of one unit dose. */
export const COMBINATIONS = `
J01AA20_1|O 2 UD|tablet|115.4 mg tetracycline + 115.4 mg chlortetracycline + 69.2 mg demeclocycline
J01CA20_1|O 3 UD|tablet|250 mg pivampicillin + 200 mg pivmecillinam
J01CA20_2|O 6 UD|tablet|125 mg pivampicillin + 100 mg pivmecillinam
J01CE30_1|P 3.6 G|injection|mixed benzylpenicillin salts, counted as benzylpenicillin
J01CR50_1|O 4 UD|tablet|250 mg ampicillin + 250 mg cloxacillin
J01CR50_2|P 2 UD|injection|660 mg ampicillin + 330 mg oxacillin
J01CR50_3|O 8 UD|capsule|125 mg ampicillin + 125 mg oxacillin
J01CR50_4|O 4 UD|tablet|250 mg ampicillin + 250 mg flucloxacillin
J01CR50_5|P 2 UD|injection|250 mg ampicillin + 250 mg cloxacillin
J01CR50_6|P 2 UD|injection|500 mg ampicillin + 500 mg cloxacillin
J01CR50_7|O 8 UD|tablet|125 mg ampicillin + 125 mg cloxacillin
J01CR50_8|O 4 UD|tablet|250 mg amoxicillin + 250 mg cloxacillin
J01EC20_1|O 4 UD|tablet|167 mg sulfacarbamide + 167 mg sulfadiazine + 167 mg sulfadimidine
J01EE01_1|P 20 UD|infusion|80 mg sulfamethoxazole + 16 mg trimethoprim (1 ml)
J01EE01_2|O 8 UD|oral liquid|200 mg sulfamethoxazole + 40 mg trimethoprim (5 ml)
J01EE01_3|O 4 UD|tablet|400 mg sulfamethoxazole + 80 mg trimethoprim
J01EE02_1|O 4 UD|oral liquid|205 mg sulfadiazine + 45 mg trimethoprim (5 ml)
J01EE02_2|O 2 UD|tablet|410 mg sulfadiazine + 90 mg trimethoprim
J01EE03_1|O 2 UD|tablet|800 mg sulfametrole + 160 mg trimethoprim
J01EE03_2|P 2 UD|injection|800 mg sulfametrole + 160 mg trimethoprim
J01EE06_1|O 2 UD|tablet|250 mg sulfadiazin + 100 mg tetroxoprim
J01EE07_1|O 4 UD|tablet|120 mg sulfamerazin + 80 mg trimethoprim
J01RA04_1|O 3 UD|tablet|1.5 MU spiramycin + 250 mg metronidazole
J01RA04_2|O 6 UD|tablet|0.75 MU spiramycin + 125 mg metronidazole
J01RA05_1|O 2 UD|tablet|250 mg levofloxacin + 500 mg ornidazole
J01RA07_1|O 4 UD|tablet|1000 mg azithromycin (1 tab) + 150 mg fluconazole (1 tab) + 1000 mg secnidazole (2 tab)
J01RA09_1|O 2 UD|tablet|200 mg ofloxacin + 500 mg ornidazole
J01RA10_1|O 2 UD|tablet|500 mg ciprofloxacin + 200 mg metronidazole
J01RA11_1|O 2 UD|tablet|500 mg ciprofloxacin + 600 mg tinidazole
J01RA11_2|O 4 UD|tablet|250 mg ciprofloxacin + 300 mg tinidazole
J01RA12_1|O 2 UD|tablet|500 mg ciprofloxacin + 500 mg ornidazole
J01RA13_1|O 2 UD|tablet|400 mg norfloxacin + 600 mg tinidazole
J01RA13_2|O 2 UD|tablet|400 mg norfloxacin + 600 mg tinidazole
J01RA16_1|O 2 UD|tablet|200 mg cefixime + 250 mg azithromycin
J04AM02_1|O 2 UD|tablet|300 mg rifampicin + 150 mg isoniazid
J04AM02_2|O 4 UD|tablet|150 mg rifampicin + 100 mg isoniazid
J04AM02_3|O 4 UD|tablet|150 mg rifampicin + 75 mg isoniazid
J04AM05_1|O 6 UD|tablet|120 mg rifampicin + 300 mg pyrazinamide + 50 mg isoniazid
J04AM05_2|O 4 UD|tablet|150 mg rifampicin + 400 mg pyrazinamide + 75 mg isoniazid
J04AM05_3|O 6 UD|tablet|225 mg rifampicin (1 tab) + 750 mg pyrazinamide (1 tab) + 150 mg isoniazid (1 tab)
J04AM05_4|O 10 UD|tablet|60 mg rifampicin + 150 mg pyrazinamide + 30 mg isoniazid
J04AM06_1|O 4 UD|tablet|150 mg rifampicin + 400 mg pyrazinamide + 275 mg ethambutol + 75 mg isoniazid
J04AM06_2|O 4 UD|tablet|450 mg rifampicin (1 tab) + 750 mg pyrazinamide (2 tab) + 800 mg ethambutol + 300 mg isoniazid (1 tab)
J04AM07_1|O 4 UD|tablet|150 mg rifampicin + 275 mg ethambutol + 75 mg isoniazid
J05AP51_1|O 1 UD|tablet|400 mg sofosbuvir + 90 mg ledipasvir
J05AP51_2|O 3 UD|sachet|150 mg sofosbuvir + 33.75 mg ledipasvir
J05AP51_3|O 2 UD|sachet|200 mg sofosbuvir + 45 mg ledipasvir
J05AP51_4|O 2 UD|tablet|200 mg sofosbuvir + 45 mg ledipasvir
J05AP53_1|O 2 UD|tablet|12.5 mg ombitasvir + 75 mg paritaprevir + 50 mg ritonavir
J05AP54_1|O 1 UD|tablet|50 mg elbasvir + 100 mg grazoprevir
J05AP55_1|O 1 UD|tablet|400 mg sofosbuvir + 100 mg velpatasvir
J05AP55_2|O 3 UD|sachet|150 mg sofosbuvir + 37.5 mg velpatasvir
J05AP55_3|O 2 UD|sachet|200 mg sofosbuvir + 50 mg velpatasvir
J05AP55_4|O 2 UD|tablet|200 mg sofosbuvir + 50 mg velpatasvir
J05AP56_1|O 1 UD|tablet|400 mg sofosbuvir + 100 mg velpatasvir + 100 mg voxilaprevir
J05AP57_1|O 3 UD|tablet|100 mg glecaprevir + 40 mg pibrentasvir
J05AP57_2|O 6 UD|sachet|50 mg glecaprevir + 20 mg pibrentasvir
J05AP57_3|O 3 UD|tablet|100 mg glecaprevir + 40 mg pibrentasvir
J05AR01_1|O 2 UD|tablet|150 mg lamivudine + 300 mg zidovudine
J05AR02_1|O 1 UD|tablet|600 mg abacavir + 300 mg lamivudine
J05AR03_1|O 1 UD|tablet|200 mg emtricitabine + 245 mg tenofovir disoproxil
J05AR04_1|O 2 UD|tablet|300 mg zidovudine + 150 mg lamivudine + 300 mg abacavir
J05AR05_1|O 2 UD|tablet|150 mg lamivudine + 200 mg nevirapine + 300 mg zidovudine
J05AR06_1|O 1 UD|tablet|200 mg emtricitabine + 245 mg tenofovir disoproxil + 600 mg efavirenz
J05AR08_1|O 1 UD|tablet|200 mg emtricitabine + 245 mg tenofovir disoproxil + 25 mg rilpivirine
J05AR09_1|O 1 UD|tablet|200 mg emtricitabine + 245 mg tenofovir disoproxil + 150 mg elvitegravir + 150 mg cobicistat
J05AR11_1|O 1 UD|tablet|300 mg lamivudine + 300 mg tenofovir disoproxil fumarate + 600 mg efavirenz
J05AR12_1|O 1 UD|tablet|300 mg lamivudine + 300 mg tenofovir disoproxil fumarate
J05AR13_1|O 1 UD|tablet|300 mg lamivudine + 600 mg abacavir + 50 mg dolutegravir
J05AR14_1|O 1 UD|tablet|800 mg darunavir + 150 mg cobicistat
J05AR15_1|O 1 UD|tablet|300 mg atazanavir + 150 mg cobicistat
J05AR17_1|O 1 UD|tablet|200 mg emtricitabine + 10 mg tenofovir alafenamide
J05AR17_2|O 1 UD|tablet|200 mg emtricitabine + 25 mg tenofovir alafenamide
J05AR18_1|O 1 UD|tablet|200 mg emtricitabine + 10 mg tenofovir alafenamide + 150 mg elvitegravir + 150 mg cobicistat
J05AR19_1|O 1 UD|tablet|200 mg emtricitabine + 25 mg tenofovir alafenamide + 25 mg rilpivirine
J05AR20_1|O 1 UD|tablet|200 mg emtricitabine + 25 mg tenofovir alafenamide + 50 mg bictegravir
J05AR20_2|O 2 UD|tablet|120 mg emtricitabine + 15 mg tenofovir alafenamide + 30 mg bictegravir
J05AR21_1|O 1 UD|tablet|50 mg dolutegravir + 25 mg rilpivirine
J05AR22_1|O 1 UD|tablet|200 mg emtricitabine + 10 mg tenofovir alafenamide + 800 mg darunavir + 150 mg cobicistat
J05AR24_1|O 1 UD|tablet|300 mg lamivudine + 245 mg tenofovir disoproxil + 100 mg doravirine
J05AR25_1|O 1 UD|tablet|300 mg lamivudine + 50 mg dolutegravir
P01AB51_1|O 5 UD|tablet|400 mg metronidazole + 100 mg furazolidone
P01AB52_1|O 3 UD|tablet|400 mg metronidazole + 500 mg diloxanide
P01AB52_2|O 6 UD|tablet|200 mg metronidazole + 250 mg diloxanide
P01AB52_3|O 12 UD|oral liquid|100 mg metronidazole + 125 mg diloxanide (5 ml)
P01BB51_1|O 4 UD|tablet|250 mg atovaquone + 100 mg proguanil hydrochloride
P01BB51_2|O 16 UD|tablet|62.5 mg atovaquone + 25 mg proguanil hydrochloride
P01BB52_1|O 1 UD|capsule|200 mg proguanil + 100 mg chloroquine
P01BF02_1|O 1 UD|tablet|600 mg artesunate + 750 mg mefloquine
P01BF02_2|O 2 UD|tablet|300 mg artesunate + 375 mg mefloquine
P01BF02_3|O 6 UD|tablet|50 mg artesunate + 125 mg mefloquine
P01BF03_1|O 8 UD|tablet|25 mg artesunate + 67.5 mg amodiaquine
P01BF03_2|O 4 UD|tablet|50 mg artesunate + 135 mg amodiaquine
P01BF03_3|O 2 UD|tablet|100 mg artesunate + 270 mg amodiaquine
P01BF04_1|O 1 UD|tablet|200 mg artesunate + 500 mg sulfalene + 25 mg pyrimethamine
P01BF04_2|O 2 UD|tablet|100 mg artesunate + 250 mg sulfalene + 12.5 mg pyrimethamine
P01BF05_1|O 6 UD|tablet|20 mg artenimol + 160 mg piperaquine
P01BF05_2|O 3 UD|tablet|40 mg artenimol + 320 mg piperaquine
P01BF07_1|O 3 UD|tablet|62.5 mg artemisinin + 375 mg piperaquine
P01BF08_1|O 8 UD|tablet|125 mg artemisinin + 50 mg naphthoquine
P01BF09_1|O 3 UD|tablet|60 mg artesunate + 500 mg sulfadoxine + 25 mg pyrimethamine
Z99ZZ99_99|X 0 UD
`;
