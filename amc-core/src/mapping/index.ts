export type { Catalogue } from './catalogue';
export { keepMapping, reuseMapping, tidyMapping, type KeptMapping } from './completeness';
export {
  guessHeaderPlace,
  headerPlaces,
  headersAt,
  signatureAt,
  type HeaderPlace,
} from './headers';
export { countNamedHeaders } from './headerWords';
export { isOwnLayout } from './isOwnLayout';
export { countLabels, type LabelTally } from './labelTally';
export * from './mapping';
export { findMappedPlaces, type MappedTable } from './openMappedTable';
export type { MappingReason } from './Proposal';
export { proposeMapping } from './proposeMapping';
export * from './ownHeaders';
export { readMapped, type MappedFile } from './readMapped';
export { withUnknownPacksize } from './unknownPacksize';
