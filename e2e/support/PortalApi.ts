import { readFile } from 'node:fs/promises';
import path from 'node:path';
import type { Reply } from '@amc-portal/shared-sdk/contract';

type Fields = Record<string, string | number | boolean>;

/** The API as one user. Paths are below `/api/v1/`; any status but success throws. */
export class PortalApi {
  private accessToken: string | undefined;

  constructor(
    private readonly portalUrl: string,
    private readonly email: string,
    private readonly password: string,
  ) {}

  get<Body>(call: string, query: Fields = {}): Promise<Body> {
    const search = new URLSearchParams(asText(query)).toString();
    return this.sendSignedIn(search ? `${call}?${search}` : call, 'GET');
  }

  post<Body>(call: string, body: object): Promise<Body> {
    return this.sendSignedIn(call, 'POST', asJson(body));
  }

  put<Body>(call: string, body: object): Promise<Body> {
    return this.sendSignedIn(call, 'PUT', asJson(body));
  }

  /** Posts a form with the file at `filePath` in `fileField`. */
  async upload<Body>(
    call: string,
    fileField: string,
    filePath: string,
    fields: Fields = {},
  ): Promise<Body> {
    const form = new FormData();
    for (const [name, value] of asText(fields)) form.set(name, value);
    form.set(fileField, new Blob([await readFile(filePath)]), path.basename(filePath));
    return this.sendSignedIn(call, 'POST', form);
  }

  private async sendSignedIn<Body>(
    call: string,
    method: string,
    body?: Blob | FormData,
  ): Promise<Body> {
    this.accessToken ??= await this.signIn();
    const headers = { authorization: `Bearer ${this.accessToken}` };
    return this.send(call, { method, body, headers });
  }

  private async signIn(): Promise<string> {
    const { token } = await this.send<Reply<'POST auth/user-login/'>>('auth/user-login/', {
      method: 'POST',
      body: asJson({ email: this.email, password: this.password }),
    });
    if (!token) throw new Error(`${this.email} needs a second step to sign in`);
    return token.access;
  }

  private async send<Body>(call: string, init: RequestInit): Promise<Body> {
    const response = await fetch(`${this.portalUrl}/api/v1/${call}`, init);
    if (!response.ok) {
      throw new Error(`${call} answered ${response.status}: ${await response.text()}`);
    }
    return (await response.json()) as Body;
  }
}

function asText(fields: Fields): [string, string][] {
  return Object.entries(fields).map(([name, value]) => [name, String(value)]);
}

function asJson(body: object): Blob {
  return new Blob([JSON.stringify(body)], { type: 'application/json' });
}
