export const AMOXIL = {
  id: 4,
  version: 1,
  country: 'NPL',
  product_id: 'A-1',
  label: 'Amoxil',
  atc5: 'J01CA04',
  route: 'O',
  strength: 500,
  strength_unit: 'MG',
  packsize: 30,
};
