const PRODUCT = `amc portal portail portale بوابة glass oms antimicrobial antimicrobials antimicrobien
  antimicrobiens antimicrobiano antimicrobianos antibiotic antibiotics antibiotique antibiotiques
  antibiotico antibioticos مضادات مضاد ميكروبات حيوية consumption consommation consumo استهلاك
  ministry ministere ministerio وزارة health sante salud صحة pharmacy pharmacie farmacia صيدلية`;

const SIGNING_IN = `password passwd passphrase motdepasse contrasena contrasenia clave secret secreta
  secreto كلمة مرور كلمةالسر كلمةسر الرقمالسري باسورد باسوورد administrator administrateur
  administratrice administrador administradora admin مدير مسؤول ادمن utilisateur usuario مستخدم login
  connexion دخول welcome bienvenue bienvenido bienvenida مرحبا اهلا وسهلا changeme
  correcthorsebatterystaple`;

/** zxcvbn's Arabic list has names in Latin letters only, and it knows no Arabic keyboard. */
const ARABIC = `بسم الله رحمن رحيم حمد اكبر سبحان لاالهالا رسول سلام عليكم محمد احمد محمود مصطفى عبد
  فاطمة مريم عائشة خالد حسين ابراهيم يوسف احبك حبيبي حبيبتي حياتي رمضان كريم مبارك صباح مساء خير
  ضصثقفغعهخحجد ضصثقفغ شسيبلاتنمكط شسيبلا ابتثجحخدذرزس ابجدهوز حشسسصخقي bismillah alhamdulillah allahuakbar`;

const split = (words: string): string[] => words.split(/\s+/);

/** What someone who guesses at this portal tries first, in each of its languages. */
export const PRODUCT_WORDS = split(PRODUCT);
export const COMMON_WORDS = [...split(SIGNING_IN), ...split(ARABIC)];
