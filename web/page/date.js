// The game draws nothing at rest, so the page wakes it for a new day. A timer set for midnight
// would be late after the machine has slept, so the page looks at the date instead.

import { wake } from "./inbox.js";

const today = () => new Date().toDateString();

export function watchDate() {
  let day = today();
  const look = () => {
    if (day === today()) return;
    day = today();
    wake();
  };
  setInterval(look, 1000);
  document.addEventListener("visibilitychange", look);
}
