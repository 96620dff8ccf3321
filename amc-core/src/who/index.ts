export * from './checkForGlass';
export * from './coveredStrata';
export * from './listProducts';
export * from './yearSales';
