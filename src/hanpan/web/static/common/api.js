// Calls to the server. Every failure is an ApiError whose message can be shown as it is.

import { withNamesIsolated } from "./direction.js";
import { _, language } from "./messages.js";

const PATIENCE_MS = 60_000;

let token = null;

class ApiError extends Error {
  /** `status` is 0 when no answer came. */
  constructor(status, problem) {
    const { detail, code = null, squares = [] } = problem;
    super(withNamesIsolated(detail));
    Object.assign(this, { status, code, squares, problem });
  }

  /** Whether the same request may succeed later. */
  get temporary() {
    return [0, 408, 429].includes(this.status) || this.status >= 500;
  }
}

export async function get(path, patienceMs) {
  return readJson(await request("GET", path, undefined, token, patienceMs));
}

/** `body` is sent as JSON, unless it is a file. */
export async function post(path, body, patienceMs) {
  return readJson(await request("POST", path, body, token, patienceMs));
}

/** Names a request, so that the server knows it again after its answer is lost. */
export function newRequestKey() {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}

/** Refuse a file before it is sent: the server would hang up, and a browser then hides its answer. */
export function checkSize(file, limit) {
  if (file.size <= limit) return;
  const detail = _("That is too large: the limit is {limit:,} bytes.", { limit });
  throw new ApiError(413, { detail, code: "too_large" });
}

/** Yield the data of each server-sent event in the answer, until it ends or `signal` aborts it. */
export async function* postForEvents(path, body, signal) {
  const response = await send("POST", path, body, token, signal);
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  for (;;) {
    const { value, done } = await reader.read().catch(() => Promise.reject(unreachable()));
    if (done) return;
    const events = (unfinished + value).split("\n\n");
    unfinished = events.pop();
    for (const event of events) yield JSON.parse(event.replace("data:", ""));
  }
}

export function request(method, path, body, bearer = token, patienceMs = PATIENCE_MS) {
  return send(method, path, body, bearer, AbortSignal.timeout(patienceMs));
}

async function send(method, path, body, bearer, signal) {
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
    signal,
  }).catch(() => null);
  if (response?.ok) return response;
  // A proxy whose server is down answers with a page of its own.
  const problem = await response?.json().catch(() => null);
  if (problem?.detail) throw new ApiError(response.status, problem);
  throw unreachable();
}

/** Null if there is no content. The connection may also drop in the middle of an answer. */
function readJson(response) {
  if (response.status === 204) return null;
  return response.json().catch(() => Promise.reject(unreachable()));
}

function unreachable() {
  return new ApiError(0, { detail: _("The server cannot be reached. Try again in a moment.") });
}

export function visitorToken() {
  return token;
}

/** Send this token with every later request. */
export function setVisitorToken(value) {
  token = value;
}
