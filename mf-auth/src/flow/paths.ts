export const PATHS = {
  signIn: '/auth/sign-in',
  signUp: '/auth/sign-up',
  forgotPassword: '/auth/forgot-password',
  code: '/auth/otp-verification',
  resetPassword: '/auth/reset-password',
} as const;
