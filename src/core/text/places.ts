/** Places whose other names, or whose people's name, cannot be told from the spelling. */
const GROUPS = `
  United States, United States of America, US, USA, America, American
  United Kingdom, UK, Britain, Great Britain, British, Briton
  United Arab Emirates, UAE, Emirati
  Soviet Union, USSR, Soviet
  Netherlands, Holland, Dutch
  Czech Republic, Czechia, Czech
  Myanmar, Burma, Burmese
  Ivory Coast, Côte d'Ivoire, Ivorian
  Turkey, Türkiye, Turkish, Turk
  England, English
  Scotland, Scottish, Scot
  Wales, Welsh
  Ireland, Irish
  France, French
  Germany, German
  Spain, Spanish, Spaniard
  Portugal, Portuguese
  Switzerland, Swiss
  Denmark, Danish, Dane
  Norway, Norwegian
  Sweden, Swedish, Swede
  Finland, Finnish, Finn
  Poland, Polish
  Greece, Greek
  Cyprus, Cypriot
  Belgium, Belgian
  Slovakia, Slovak
  Serbia, Serbian, Serb
  Croatia, Croatian, Croat
  Iceland, Icelandic
  Thailand, Thai
  Philippines, Filipino, Philippine
  Afghanistan, Afghan
  Kazakhstan, Kazakh
  Uzbekistan, Uzbek
  Saudi Arabia, Saudi
  Somalia, Somali
  Lebanon, Lebanese
  Peru, Peruvian
  Argentina, Argentine, Argentinian
  Congo, Congolese
  Madagascar, Malagasy
  New Zealand, New Zealander, NZ
  Kyiv, Kiev
  Mumbai, Bombay`;

/** Each name, and the first name of its group. */
export const PLACES: ReadonlyMap<string, string> = new Map(
  GROUPS.trim()
    .split(/\s*\n\s*/)
    .map((line) => line.split(", "))
    .flatMap((names) => names.map((name) => [name, names[0] ?? name] as const)),
);
