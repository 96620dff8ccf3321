export * from './blockLines';
export * from './rowBlock';
