// © 2025 World Health Organization, CC BY-NC-SA 3.0 IGO.
// Not under the MIT licence, and not for commercial use: see NOTICE.md.

/** code|name */
export const ROUTES = `
O|Oral
P|Parenteral
R|Rectal
IP|Inhalation powder
IS|Inhalation solution
`;

/** code|name|substance|where it applies */
export const SALTS = `
ESUC|Ethylsuccinate|J01FA01|Erythromycin tablets
HIPP|Hippurate|J01XX05|Methenamine
MAND|Mandelate|J01XX05|Methenamine
LIPO|Lipid formulation|J02AA01|Amphotericin B
XXXX|Default||The same as an empty cell
`;

/** unit|family|size in the family's base unit|what it may measure */
export const UNITS = `
MG|GRAM|0.001|strength
G|GRAM|1|strength packcontent
IU|INTERNATIONAL_UNIT|0.000001|strength
MU|INTERNATIONAL_UNIT|1|strength packcontent
UD|UNIT_DOSE|1|strength packcontent
`;

/** code route|from unit|factor, to unit */
export const CONVERSIONS = `
J01CE01 P|MU|0.6 G
J01CE02 O|MU|0.625 G
J01CE08 P|MU|0.6 G
J01CE09 P|MU|1 G
J01CE30 P|MU|0.625 G
J01FA02 O|MU|0.3125 G
`;
