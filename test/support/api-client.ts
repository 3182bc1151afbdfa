export interface Answer {
  status: number;
  headers: Headers;
  text: string;
  /** The parsed body, when it is JSON. */
  body: any;
}

type HeaderMap = Record<string, string>;

/** Calls the service over a real socket. A string, Buffer or FormData body is sent as it is; anything else as JSON. */
export class ApiClient {
  constructor(
    readonly url: string,
    readonly key?: string,
    private readonly headers: HeaderMap = {},
  ) {}

  withHeaders(headers: HeaderMap) {
    return new ApiClient(this.url, this.key, { ...this.headers, ...headers });
  }

  get = (path: string, headers?: HeaderMap) => this.send('GET', path, undefined, headers);
  post = (path: string, body?: unknown, headers?: HeaderMap) => this.send('POST', path, body, headers);
  patch = (path: string, body?: unknown, headers?: HeaderMap) => this.send('PATCH', path, body, headers);
  delete = (path: string, body?: unknown, headers?: HeaderMap) => this.send('DELETE', path, body, headers);

  async send(method: string, path: string, body?: unknown, headers: HeaderMap = {}): Promise<Answer> {
    const asItIs =
      body === undefined || typeof body === 'string' || Buffer.isBuffer(body) || body instanceof FormData;
    const response = await fetch(this.url + path, {
      method,
      body: (asItIs ? body : JSON.stringify(body)) as any,
      headers: {
        ...(this.key && { authorization: `Bearer ${this.key}` }),
        ...(body !== undefined && !(body instanceof FormData) && { 'content-type': 'application/json' }),
        ...this.headers,
        ...headers,
      },
    });
    const text = await response.text();
    const isJson = text !== '' && response.headers.get('content-type')?.startsWith('application/json');
    return {
      status: response.status,
      headers: response.headers,
      text,
      body: isJson ? JSON.parse(text) : undefined,
    };
  }

  /** A client with a new key. This one must be an admin's. */
  async newCaller(account: string, permissions: string[] = [], hotel_ids: string[] = []) {
    const created = await this.post('/api/admin/api-keys', { account, permissions, hotel_ids });
    expect(created.status).toBe(201);
    return new ApiClient(this.url, created.body.data.key);
  }

  async newHotel(fields: object = {}): Promise<string> {
    const created = await this.post('/api/admin/hotels', {
      name: 'Test Hotel',
      time_zone: 'Asia/Bangkok',
      ...fields,
    });
    expect(created.status).toBe(201);
    return created.body.data.id;
  }

  /** Oldest first. This client must be an admin's. */
  async auditOf(resourceId: string): Promise<any[]> {
    const { body } = await this.get(`/api/admin/audit-events?resource_id=${resourceId}&limit=1000`);
    return body.data.reverse();
  }
}

/** For `expect(refusal(answer)).toEqual([404, 'not_found'])`. */
export const refusal = (answer: Answer) => [answer.status, answer.body?.error?.code];
