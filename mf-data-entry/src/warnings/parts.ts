export { PreviewWarnings, TakeBackFixes } from './PreviewWarnings';
