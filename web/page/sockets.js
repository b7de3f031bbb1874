// The game's connections to a server of rooms, and which server this site names.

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

/** The start waits no longer for the name than this. */
const PATIENCE_MS = 4000;

/** Reads `server.txt`. A site without a usable one has no server, and plays on. */
export async function findServer() {
  try {
    const response = await fetch("server.txt", { signal: AbortSignal.timeout(PATIENCE_MS) });
    const isList = response.ok && !response.headers.get("content-type")?.includes("html");
    const lines = isList ? (await response.text()).split("\n").map((line) => line.trim()) : [];
    const address = lines.find((line) => line && !line.startsWith("#"));
    named = address?.startsWith(".") ? new URL(address, location.href).href : address;
  } catch {
    // Offline, where no room could be reached anyway.
  }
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
