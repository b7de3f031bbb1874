// What kind of place the game runs in, where no feature can be asked instead.

export const isFramed = window !== top;
export const isChromium = navigator.userAgent.includes("Chrome/");
/** Safari, and every browser on an iPhone or iPad. */
export const isWebKit = navigator.userAgent.includes("AppleWebKit/") && !isChromium;

export const isFirefox = navigator.userAgent.includes("Firefox/");

const APPS =
  /; wv\)|MicroMessenger|\bQQ\/|Weibo|FBA[NV]|Instagram|\bLine\/|KAKAOTALK|\(inapp|Zalo|musical_ly/;
/** On an iPhone only real browsers call themselves Safari, and a site on the home screen does not. */
const isIosApp =
  /iPhone|iPad/.test(navigator.userAgent) &&
  !navigator.userAgent.includes("Safari/") &&
  !Reflect.get(navigator, "standalone");
/** The browser inside a messenger or some other app. */
export const isInApp = APPS.test(navigator.userAgent) || isIosApp;
