// The game's connections to a server of rooms, and which server this site names.

import { parameter } from "./document.js";
import { wake } from "./inbox.js";

/**
 * @typedef {object} Connection
 * @property {WebSocket} [socket] none if the browser refused the address
 * @property {string[]} unsent
 * @property {string[]} unread
 */

/** @type {Map<number, Connection>} */
const connections = new Map();
let lastId = 0;
/** @type {string | undefined} */
let named;

/** The start waits so long for the name. One that comes later still counts from then on. */
const PATIENCE_MS = 4000;
/** A room's link can do nothing without the name, so its start asks again and again, for longer. */
const LINK_PATIENCE_MS = 30_000;
const RETRY_MS = 2000;

/** @param {number} ms */
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** Reads `server.txt`, and tells whether the host has answered. Without a usable one, it has no server. */
async function readServer() {
  try {
    const response = await fetch("server.txt", { cache: "no-cache" });
    // The service worker gives 204 when it is offline.
    if (response.status === 204 || response.status >= 500) return false;
    const isList = response.ok && !response.headers.get("content-type")?.includes("html");
    const lines = isList ? (await response.text()).split("\n").map((line) => line.trim()) : [];
    const address = lines.find((line) => line && !line.startsWith("#"));
    named = address?.startsWith(".") ? new URL(address, location.href).href : address;
    return true;
  } catch {
    return false;
  }
}

export async function findServer() {
  if (!parameter("room") || parameter("server"))
    return void (await Promise.race([readServer(), sleep(PATIENCE_MS)]));
  // The game leaves the server out of a link when it is the page's own host.
  named = new URL(".", location.href).href;
  let isOverdue = false;
  const asking = (async () => {
    while (!isOverdue && !(await readServer())) await sleep(RETRY_MS);
  })();
  await Promise.race([asking, sleep(LINK_PATIENCE_MS)]);
  isOverdue = true;
}

export const server = () => named;

/** @param {string} url */
export function openSocket(url) {
  /** @type {Connection} */
  const connection = { unsent: [], unread: [] };
  connections.set(++lastId, connection);
  try {
    const socket = (connection.socket = new WebSocket(url));
    socket.onopen = () => connection.unsent.splice(0).forEach((text) => socket.send(text));
    socket.onclose = wake;
    socket.onmessage = ({ data }) => {
      if (typeof data === "string") connection.unread.push(data);
      wake();
    };
  } catch (error) {
    // A page that came over HTTPS may not open a plain socket.
    console.info(`The connection has failed: ${error}`);
    wake();
  }
  return lastId;
}

/** @type {(id: number, text: string) => void} */
export function sendToSocket(id, text) {
  const connection = connections.get(id);
  if (connection?.socket?.readyState === WebSocket.OPEN) connection.socket.send(text);
  else connection?.unsent.push(text);
}

/** @param {number} id */
export const takeFromSocket = (id) => connections.get(id)?.unread.shift();

/** @param {number} id */
export const isSocketClosed = (id) =>
  (connections.get(id)?.socket?.readyState ?? WebSocket.CLOSED) === WebSocket.CLOSED;

/** @param {number} id */
export function closeSocket(id) {
  connections.get(id)?.socket?.close();
  connections.delete(id);
}
