// Calls to the server. Every failure is an ApiError whose message can be shown as it is.

import { _, language } from "./messages.js";
import { recall, remember } from "./storage.js";

const PATIENCE_MS = 60_000;

let token = null;

class ApiError extends Error {
  /** `status` is 0 when no answer came. */
  constructor(status, { detail, squares = [] }) {
    super(detail);
    Object.assign(this, { status, squares });
  }
}

export async function get(path) {
  return (await request("GET", path)).json();
}

/** `body` is sent as JSON, unless it is a file. */
export async function post(path, body) {
  return (await request("POST", path, body)).json();
}

export async function request(method, path, body, bearer = token) {
  const json = body !== undefined && !(body instanceof Blob);
  const headers = {
    ...(language() && { "Accept-Language": language() }),
    ...(bearer && { Authorization: `Bearer ${bearer}` }),
    ...(json && { "Content-Type": "application/json" }),
  };
  const response = await fetch(`/api${path}`, {
    method,
    headers,
    body: json ? JSON.stringify(body) : body,
    signal: AbortSignal.timeout(PATIENCE_MS),
  }).catch(() => null);
  if (response?.ok) return response;
  // A proxy whose server is down answers with a page of its own.
  const problem = await response?.json().catch(() => null);
  if (problem?.detail) throw new ApiError(response.status, problem);
  throw new ApiError(0, { detail: _("The server cannot be reached. Try again in a moment.") });
}

export function visitorToken() {
  return token;
}

/**
 * Find out who this browser is to the server; null if nobody yet. Tokens that the server does not
 * know are kept, because its owner may go back to the database that does.
 */
export async function recognise() {
  for (const known of recall("visitors", [])) {
    try {
      const visitor = await (await request("GET", "/visitor", undefined, known)).json();
      token = known;
      return visitor;
    } catch (error) {
      if (error.status !== 401) throw error;
    }
  }
  return null;
}

/** Call before anything that should belong to this browser. */
export async function becomeVisitor() {
  if (token || (await recognise())) return;
  ({ token } = await post("/visitors"));
  remember("visitors", [token, ...recall("visitors", [])]);
}
