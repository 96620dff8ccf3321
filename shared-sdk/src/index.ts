// Every visitor downloads this entry. Keep zod and the whole of antd out of it.
export { api } from './api/api';
export { ApiFailure } from './api/ApiFailure';
export type { CallOptions } from './api/callOptions';
export { createQueryClient } from './api/createQueryClient';
export { describeFailure, toastFailure } from './api/describeFailure';
export { download } from './api/download';
export { setApiAddress } from './api/send';
export { useApiMutation, type ApiMutation, type ApiMutationOptions } from './api/useApiMutation';
export { useApiQuery, type ApiQueryOptions } from './api/useApiQuery';
export { useRefresh } from './api/useRefresh';
export { AppProviders } from './app/AppProviders';
export { saveFile } from './app/saveFile';
export { theme } from './app/theme';
export { toast } from './app/toast';
export { useDeploymentStore, type ModuleHealth } from './modules/deployment';
export * from './modules/descriptor';
export {
  canOpen,
  useHasPage,
  useMenuPages,
  usePageStore,
  type HostedPage,
  type MenuPage,
} from './modules/pages';
export { useCan, useProfile, useSessionStore, type Can } from './session/sessionStore';
export { loadProfile, signIn } from './session/signIn';
export { signOut } from './session/signOut';
export { watchSession } from './session/watchSession';
export { defineTexts, forgetFailedTexts, type TextKey, type Translate } from './texts/defineTexts';
export { i18n, useLanguage, useLocalText } from './texts/i18n';
export { useFormat, type Format } from './texts/useFormat';
export { LANGUAGES, type Language } from './contract/languages';
export { browserLanguage, setLanguage, startInPreferredLanguage } from './texts/language';
