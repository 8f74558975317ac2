import type { News, Request, Welcome } from "../shared/protocol.ts";

interface Waiting {
  resolve(result: unknown): void;
  reject(error: Error): void;
}

const waiting = new Map<number, Waiting>();
const busy = new Set<Promise<unknown>>();
/** News that arrives while the world is still loading waits here. */
const early: News[] = [];
let onNews: (news: News) => void = (news) => void early.push(news);
let lastId = 0;
let socket: WebSocket;

export function connect(): Promise<Welcome> {
  socket = new WebSocket(`ws://${location.host}/${location.search}`);
  return new Promise((resolve, reject) => {
    socket.addEventListener("close", (event) => reject(new Error(`The harness server hung up. ${event.reason}`)));
    socket.addEventListener("message", (event: MessageEvent<string>) => {
      const news = JSON.parse(event.data) as News;
      if (news.kind === "welcome") return resolve(news.welcome);
      if (news.kind !== "reply") return onNews(news);
      const asker = waiting.get(news.id);
      waiting.delete(news.id);
      if (news.error === undefined) asker?.resolve(news.result);
      else asker?.reject(new Error(news.error));
    });
  });
}

export function listen(listener: (news: News) => void): void {
  onNews = listener;
  for (const news of early.splice(0)) listener(news);
}

/** Counts the work as under way until it ends, for `idle`. */
export function track<T>(work: Promise<T>): Promise<T> {
  const done: Promise<unknown> = work.catch(() => {}).then(() => busy.delete(done));
  busy.add(done);
  // A fresh promise, so that a failure nobody handles is still reported as such.
  return work.then((result) => result);
}

export function ask<T = unknown>(request: Request): Promise<T> {
  const id = ++lastId;
  socket.send(JSON.stringify({ ...request, id }));
  return track(new Promise<T>((resolve, reject) => waiting.set(id, { resolve, reject })));
}

export async function idle(): Promise<void> {
  do {
    await Promise.all(busy);
    await ask({ kind: "ping" });
    await new Promise((resolve) => setTimeout(resolve));
  } while (busy.size > 0);
}

type SocketListener = (...payload: unknown[]) => unknown;
const listeners = new Map<string, SocketListener[]>();

/** `game.socket`. */
export const systemSocket = {
  connected: true,
  on(channel: string, listener: SocketListener): void {
    listeners.set(channel, [...(listeners.get(channel) ?? []), listener]);
  },
  off(channel: string, listener?: SocketListener): void {
    listeners.set(channel, listener ? (listeners.get(channel) ?? []).filter((each) => each !== listener) : []);
  },
  emit(channel: string, ...payload: unknown[]): void {
    if (payload.length !== 1) throw new Error("Emit exactly one payload, so that the sender's id arrives second");
    void ask({ kind: "emit", channel, payload });
  },
};

export function deliver(channel: string, payload: unknown[]): void {
  for (const listener of listeners.get(channel) ?? []) listener(...payload);
}
