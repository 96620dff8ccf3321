export { supportMessages } from './messages';
export { supportRoutes } from './routes';
