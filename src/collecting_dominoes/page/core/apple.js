// What is particular to Apple's browsers.

/** Every browser on an iPhone or iPad, and Safari on a Mac, which is what an iPad calls itself. */
export const isAppleWebKit = () =>
  /iPhone|iPad|iPod|Macintosh/.test(navigator.userAgent) &&
  navigator.userAgent.includes("AppleWebKit") &&
  !navigator.userAgent.includes("Chrome/");

const standalone = () => ("standalone" in navigator ? navigator.standalone : undefined);

/** An app on the home screen has storage of its own, and no downloads. */
export const isHomeScreenApp = () => standalone() === true;
export const couldBeHomeScreenApp = () => standalone() === false;
