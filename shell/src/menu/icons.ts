import type { MenuIcon } from '@amc-portal/shared-sdk';
import {
  BarChartOutlined,
  BookOutlined,
  CommentOutlined,
  ContactsOutlined,
  DashboardOutlined,
  DatabaseOutlined,
  DownloadOutlined,
  EditOutlined,
  EnvironmentOutlined,
  FileTextOutlined,
  FormOutlined,
  GlobalOutlined,
  HistoryOutlined,
  KeyOutlined,
  MedicineBoxOutlined,
  QuestionCircleOutlined,
  SettingOutlined,
  TableOutlined,
  TeamOutlined,
  UploadOutlined,
} from '@ant-design/icons';
import type { FoldingGroup } from './menuTree';

type Icon = typeof BookOutlined;

/** Partial, since a newer module may name an icon that this shell lacks. */
export const PAGE_ICONS: Partial<Record<string, Icon>> = {
  book: BookOutlined,
  chart: BarChartOutlined,
  contacts: ContactsOutlined,
  dashboard: DashboardOutlined,
  download: DownloadOutlined,
  file: FileTextOutlined,
  form: FormOutlined,
  globe: GlobalOutlined,
  history: HistoryOutlined,
  key: KeyOutlined,
  location: EnvironmentOutlined,
  medicine: MedicineBoxOutlined,
  note: CommentOutlined,
  table: TableOutlined,
  upload: UploadOutlined,
  users: TeamOutlined,
} satisfies Record<MenuIcon, Icon>;

export const GROUP_ICONS: Record<FoldingGroup, Icon> = {
  administration: SettingOutlined,
  'data-management': DatabaseOutlined,
  'data-entry': EditOutlined,
  'reference-tables': TableOutlined,
  support: QuestionCircleOutlined,
};
