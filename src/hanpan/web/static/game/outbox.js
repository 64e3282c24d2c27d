import { get, post } from "../common/api.js";
import { pause } from "../common/pause.js";
import { recall, remember } from "../common/storage.js";

const LATE_MS = 400;
const POOLED_CONNECTIONS = 6; // what a browser keeps open to one server
const FIRST_PATIENCE_MS = 1500;
const LAST_PATIENCE_MS = 30_000;
const FIRST_PAUSE_MS = 150;
const LAST_PAUSE_MS = 2000;

/**
 * Moves and actions on their way to the server. Each is sent, in order, until it is stored or
 * refused, and outlives a reload. It names the revision in which it was chosen, so the server
 * carries it out at most once.
 */
export class Outbox {
  /** Whether the wait has become long enough to mention. */
  late = false;
  /** The error of the last try, while another is to come. */
  trouble = null;

  #id;
  #listeners;
  #requests; // each is { body, ply }
  #answers = new Map(); // request → the function that resolves its promise
  #delivery = null;
  #lateTimer = null;

  /** `listeners` are `onState(game)`, `onRefusal(error, body)` and `onChange()`. */
  constructor(id, listeners) {
    this.#id = id;
    this.#listeners = listeners;
    this.#requests = recall("unsent", {})[id] ?? [];
  }

  get move() {
    return this.#requests.find(({ body }) => body.move)?.body.move ?? null;
  }

  get actions() {
    return this.#requests.map(({ body }) => body.action).filter(Boolean);
  }

  /** Send a move or an action that was chosen in `game`. Resolves to whether it was stored. */
  send(fields, { ply, revision }) {
    const request = { body: { ...fields, revision, ...(fields.move && { ply }) }, ply };
    this.#requests.push(request);
    this.#save();
    if (this.#requests.length === 1) this.sendNow();
    this.#listeners.onChange();
    return new Promise((resolve) => this.#answers.set(request, resolve));
  }

  /** Try the first request at once, without waiting any longer for an earlier try. */
  sendNow() {
    if (!this.#requests.length) return;
    this.#lateTimer ??= setTimeout(() => {
      this.late = true;
      this.#listeners.onChange();
    }, LATE_MS);
    this.#deliver(this.#requests[0]);
  }

  /** Drop what a state shows to be stored, since its own answer may never come. */
  settle(game) {
    const stored = this.#requests.filter((request) => isStored(request, game));
    for (const request of stored) this.#finish(request, true);
  }

  async #deliver(request) {
    const delivery = Symbol();
    const wanted = () => this.#delivery === delivery && this.#requests.includes(request);
    this.#delivery = delivery;
    for (let tries = 0; wanted(); tries++) {
      const started = performance.now();
      const error = await this.#try(request, patienceFor(tries));
      if (error && !error.temporary && this.#finish(request, false)) {
        this.#listeners.onRefusal(error, request.body);
      }
      if (wanted()) this.trouble = error;
      this.#listeners.onChange();
      const wait = Math.min(FIRST_PAUSE_MS * 2 ** tries, LAST_PAUSE_MS) * (0.5 + Math.random());
      await pause(started + wait - performance.now());
    }
  }

  /** Resolves to the error, if there was one. */
  async #try(request, patience) {
    const game = `/games/${this.#id}`;
    const route = request.body.move ? "moves" : "actions";
    let state = null;
    let failure = null;
    try {
      state = await post(`${game}/${route}`, request.body, patience);
      this.#finish(request, true);
    } catch (error) {
      failure = error;
    }
    try {
      // 409 is also the answer if an earlier try was stored. Only the state can tell.
      if (failure?.status === 409) state = await get(game, patience);
    } catch (error) {
      failure = error;
    }
    if (state) this.#listeners.onState(state);
    return failure;
  }

  /** Returns whether the request was still waiting. */
  #finish(request, stored) {
    const place = this.#requests.indexOf(request);
    if (place < 0) return false;
    this.#requests.splice(place, 1);
    this.#save();
    this.#answers.get(request)?.(stored);
    this.#answers.delete(request);
    if (place === 0) {
      clearTimeout(this.#lateTimer);
      [this.#lateTimer, this.late, this.trouble] = [null, false, null];
      this.sendNow();
    }
    return true;
  }

  #save() {
    const requests = this.#requests.length ? this.#requests : undefined;
    const all = Object.entries({ ...recall("unsent", {}), [this.#id]: requests });
    remember("unsent", Object.fromEntries(all.filter(([, unsent]) => unsent)));
  }
}

/** An outage may leave every pooled connection dead without a sign, and each try uses up one. */
function patienceFor(tries) {
  const doublings = Math.max(0, tries - POOLED_CONNECTIONS + 1);
  return Math.min(FIRST_PATIENCE_MS * 2 ** doublings, LAST_PATIENCE_MS);
}

function isStored({ body, ply }, game) {
  if (game.revision <= body.revision) return false;
  if (body.move) return game.ply > ply && !playedAnother(body.move, ply, game);
  const [verb, kind] = body.action.split("_");
  const open = game.offers[kind];
  if (verb === "decline") return !open;
  if (verb === "offer" && game.you.sides.includes(open)) return true;
  if (kind === "takeback") return game.ply < ply;
  return Boolean(kind === "rematch" ? game.rematch : game.outcome);
}

/** The same seat may be open in another tab. */
function playedAnother(move, ply, game) {
  const comparable = game.ply === ply + 1 && /^([a-h][1-8]){2}[qrbn]?$/.test(move);
  return comparable && !game.last_move.uci.startsWith(move);
}
