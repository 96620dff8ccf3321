import { ofOneMoment } from '../platform';
import { deleteAllBrands, saveBrand, uploadBrands } from './brands/changeBrands';
import { readLabels } from './labels/readLabels';
import { deleteEntries, saveEntry } from './entries/changeEntries';
import { uploadActivity } from './hospital-activity/changeActivity';
import { workOffBacklog } from './ledger/workOffBacklog';
import { acceptLabels } from './mappings/acceptLabels';
import { importProducts } from './registry/importProducts';
import { editProduct } from './registry/service';
import { deleteAllRows, deleteRows } from './rows/deleteRows';
import { listRows } from './rows/listRows';
import { addSource, deleteSources, editSource, mergeSources } from './sources/changeSources';
import { chooseTier, deleteNilReports, reportNil, setMarketShare } from './sources/changeYear';
import { recalculateYear } from './submissions/recalculateYear';
import { storeDenominators } from './submissions/storeDenominators';
import { takeStep } from './submissions/takeStep';
import { receiveReport } from './supplier-files/receiveReport';
import { acceptNilReport } from './supplier-files/review';
import { readFindingDigest, readFindings } from './upload-history/storedFindings';
import { undoUpload } from './upload-history/undoUpload';

import { uploadTasks } from './uploads/tasks';
import { warningTasks } from './warnings/tasks';

export const consumptionTasks = {
  ...uploadTasks,
  ...warningTasks,
  acceptLabels,
  acceptNilReport,
  addSource,
  receiveReport,
  deleteAllBrands,
  readLabels,
  saveBrand,
  uploadActivity,
  uploadBrands,
  chooseTier,
  deleteNilReports,
  deleteSources,
  editProduct,
  editSource,
  mergeSources,
  reportNil,
  setMarketShare,
  deleteAllRows,
  deleteEntries,
  deleteRows,
  importProducts,
  listRows: ofOneMoment(listRows),

  readFindingDigest,
  readFindings,
  recalculateYear,
  saveEntry,
  storeDenominators,
  takeStep,
  undoUpload,
  workOffBacklog,
};
