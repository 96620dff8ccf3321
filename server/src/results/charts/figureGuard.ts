/** Whoever works with data may see its charts. */
export const FIGURES = {
  permission: [
    'view_glassproductdata',
    'view_glassformproductdata',
    'view_countrycomparison',
    'view_extractdata',
  ],
  reach: 'approved-figures',
} as const;
