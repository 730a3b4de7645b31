// Which of a device's voices reads aloud.

/**
 * Android writes "en_GB", and sometimes more after it.
 * @param {string} tag
 */
function partsOf(tag) {
  const [language, ...rest] = tag.toLowerCase().split(/[-_]/);
  return { language, region: rest.find((part) => /^([a-z]{2}|\d{3})$/.test(part)) };
}

/** Apple's joke voices and Eloquence. Safari calls every voice the default, so they could win. */
const POOR = /^com\.apple\.(eloquence|speech\.synthesis\.voice)\./;

/**
 * The voice of the reader's own region comes first, and among equals the device's default.
 * @param {SpeechSynthesisVoice[]} voices
 * @param {string} language the page's, such as "en"
 * @param {readonly string[]} tags the browser's, such as "en-GB", with the favourite first
 */
export function chooseVoice(voices, language, tags) {
  // A voice that is not local would send the players' names to another host.
  const local = voices.filter(
    (each) => each.localService && partsOf(each.lang).language === language,
  );
  const good = local.filter((each) => !POOR.test(each.voiceURI));
  const able = good.length ? good : local;
  const from = (/** @type {string | undefined} */ region) =>
    able.filter((each) => region && partsOf(each.lang).region === region.toLowerCase());
  const own = tags.map(partsOf).filter((tag) => tag.language === language);
  const nearest = own.map(({ region }) => from(region)).find((some) => some.length) ?? able;
  const usual = from(new Intl.Locale(language).maximize().region);
  return (
    (nearest.every((each) => each.default) ? undefined : nearest.find((each) => each.default)) ??
    nearest.find((each) => usual.includes(each)) ??
    nearest.at(0)
  );
}
