import { OFFLINE, type Result } from "../result";

/** The server reads no more tokens than this, so only the latest are sent. */
export const MOST_TOKENS = 16;

export const tableUrl = (id: string) => `/api/tables/${encodeURIComponent(id)}`;

/** Sends a GET, or a POST if there is a body. An answer that is not JSON, such as a proxy's, counts as none. */
export async function request<T>(url: string, body?: unknown, tokens: string[] = []): Promise<Result<T>> {
  const headers: Record<string, string> = { "Content-Type": "application/json" };
  if (tokens.length) headers.Authorization = `Bearer ${tokens.slice(-MOST_TOKENS).join(",")}`;
  const sent = body instanceof Blob ? body : JSON.stringify(body);
  const post = body === undefined ? {} : { method: "POST", body: sent };
  try {
    const response = await fetch(url, { headers, ...post });
    const value = await response.json();
    return response.ok ? { ok: true, value } : { ok: false, ...value };
  } catch {
    return OFFLINE;
  }
}
