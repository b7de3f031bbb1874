// What kind of place the game runs in, where no feature can be asked instead.

export const isFramed = window !== top;
export const isChromium = navigator.userAgent.includes("Chrome/");
/** Safari, and every browser on an iPhone or iPad. */
export const isWebKit = navigator.userAgent.includes("AppleWebKit/") && !isChromium;

export const isFirefox = navigator.userAgent.includes("Firefox/");
