// Sending a PGN file of any size, and following its import on the server.
//
// `onProgress` is given `{ stage, progress }`: "sending", "reading" or "saving", and from 0 to 1.

import { get, newRequestKey, visitorToken } from "../common/api.js";
import { _, language } from "../common/messages.js";
import { pause } from "../common/pause.js";
import { recall, remember } from "../common/storage.js";

const POLL_MS = 500;
const MOST_FAILED_POLLS = 120;

/** Resolves to the server's last `UploadReport`. */
export async function upload(file, encoding, onProgress) {
  const key = newRequestKey();
  const query = new URLSearchParams({ key, ...(encoding && { encoding }) });
  let polling = null;
  const showReport = async () => {
    const report = await get(`/pgn/${key}`).catch(() => null);
    if (polling && isRunning(report)) onProgress(report);
  };
  const onSent = (progress) => {
    onProgress({ stage: "sending", progress });
    if (progress === 1) polling ??= setInterval(showReport, POLL_MS);
  };
  remember("upload", key);
  onSent(0);
  const answer = await send(`/api/pgn?${query}`, file, onSent);
  clearInterval(polling);
  polling = null;
  // Once the file has arrived, the server goes on without this connection.
  if (!answer) return follow(key, onProgress);
  remember("upload", null);
  if (answer.detail) throw new Error(answer.detail);
  return answer;
}

/** Like `upload`, for one that was going on when the page was left; null if there is none. */
export function resumeUpload(onProgress) {
  const key = recall("upload");
  return key && visitorToken() ? follow(key, onProgress) : null;
}

/** Resolves to the server's JSON, or to null if none came. `fetch` can't tell how much is sent. */
function send(url, file, onSent) {
  return new Promise((resolve) => {
    const request = new XMLHttpRequest();
    request.open("POST", url);
    request.responseType = "json";
    request.setRequestHeader("Authorization", `Bearer ${visitorToken()}`);
    request.setRequestHeader("Accept-Language", language());
    request.upload.onprogress = ({ loaded, total }) => onSent(loaded / (total || 1));
    request.upload.onloadend = () => removeEventListener("beforeunload", askToStay);
    request.onloadend = () => resolve(request.response);
    addEventListener("beforeunload", askToStay);
    request.send(file);
  });
}

function askToStay(event) {
  event.preventDefault();
}

async function follow(key, onProgress) {
  for (let failures = 0; failures < MOST_FAILED_POLLS; ) {
    await pause(POLL_MS);
    const report = await get(`/pgn/${key}`).catch((error) => {
      if (error.status !== 404) return null;
      remember("upload", null);
      throw error;
    });
    failures = report ? 0 : failures + 1;
    if (report && !isRunning(report)) {
      remember("upload", null);
      return report;
    }
    onProgress(report ?? { stage: "offline" });
  }
  throw new Error(_("The server cannot be reached. Try again in a moment."));
}

function isRunning(report) {
  return ["reading", "saving"].includes(report?.stage);
}
