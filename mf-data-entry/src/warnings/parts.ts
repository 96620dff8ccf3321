export { PreviewWarnings, TakeBackFixes } from './PreviewWarnings';
export { OpenWarningsNote, SubmissionWarnings } from './SubmissionWarnings';
