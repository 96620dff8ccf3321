import { describeFailure, signIn, useApiMutation } from '@amc-portal/shared-sdk';
import type { Sent } from '@amc-portal/shared-sdk/contract';
import { Alert, Button, Form, Input } from '@amc-portal/shared-sdk/controls';
import type { ReactElement } from 'react';
import { useTexts } from './texts';

type Credentials = Sent<'POST auth/user-login/', 'body'>;

export function SignInPage(): ReactElement {
  const t = useTexts();
  const login = useApiMutation('POST auth/user-login/', { isSilent: true });

  function submit(body: Credentials): void {
    if (login.isPending) return;
    login.mutate(
      { body },
      {
        onSuccess: ({ token }) => {
          if (token) signIn(token);
        },
      },
    );
  }

  return (
    <>
      <h1 style={{ margin: 0, fontSize: 28, fontWeight: 600 }}>{t('title')}</h1>
      <p style={{ marginBlock: '4px 24px', color: 'var(--ant-color-text-secondary)' }}>
        {t('intro')}
      </p>
      {login.error && (
        <Alert
          type="error"
          showIcon
          title={describeFailure(login.error)}
          style={{ marginBlockEnd: 20 }}
        />
      )}
      <Form<Credentials>
        name="sign-in"
        layout="vertical"
        size="large"
        requiredMark={false}
        noValidate
        scrollToFirstError={{ focus: true }}
        onFinish={submit}
      >
        <Form.Item
          name="email"
          label={t('email')}
          rules={[{ required: true, whitespace: true, message: t('emailMissing') }]}
        >
          <Input
            inputMode="email"
            autoComplete="username"
            autoCapitalize="none"
            spellCheck={false}
            autoFocus
          />
        </Form.Item>
        <Form.Item
          name="password"
          label={t('password')}
          rules={[{ required: true, message: t('passwordMissing') }]}
        >
          <Input.Password autoComplete="current-password" />
        </Form.Item>
        <Button type="primary" htmlType="submit" block loading={login.isPending}>
          {t('submit')}
        </Button>
      </Form>
    </>
  );
}
