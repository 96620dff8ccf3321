export { failure, type ApiReplies, type SeenRequest } from './fakeApi';
export { renderWithProviders } from './renderWithProviders';
