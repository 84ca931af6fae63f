import { wordSet } from "../lexicon";

export interface Unit {
  /** Amounts compare only within a dimension. Each currency is a dimension of its own. */
  readonly dimension: string;
  /** In the dimension's base unit. */
  readonly size: number;
}

const SPELLINGS: Record<string, Record<string, number>> = {
  percent: { "% percent pct per_cent percentage_point": 1 },
  "money: dollar": { "$ dollar usd": 1, cent: 0.01 },
  "money: pound": { "£ pound gbp": 1, "pence penny": 0.01 },
  "money: euro": { "€ euro eur": 1, cent: 0.01 },
  "money: yen": { "¥ yen jpy": 1 },
  "money: yuan": { "¥ yuan cny rmb": 1 },
  "money: rupee": { "₹ rupee inr rs": 1 },
  "money: franc": { "franc chf": 1 },
  time: {
    "ms millisecond": 0.001,
    "sec second": 1,
    "min minute": 60,
    "h hr hour": 3600,
    "d day": 86_400,
    "wk week": 604_800,
    fortnight: 1_209_600,
    "mo month": 2_629_800,
    "y yr year": 31_557_600,
    decade: 315_576_000,
    "century centuries": 3_155_760_000,
  },
  mass: {
    "ng nanogram": 1e-9,
    "μg ug mcg microgram": 1e-6,
    "mg milligram": 0.001,
    "g gram gramme": 1,
    "kg kilo kilogram": 1000,
    "tonne ton": 1e6,
    "oz ounce": 28.3495,
    "lb pound": 453.592,
    stone: 6350.29,
  },
  length: {
    "nm nanometre nanometer": 1e-9,
    "mm millimetre millimeter": 0.001,
    "cm centimetre centimeter": 0.01,
    "m metre meter": 1,
    "km kilometre kilometer": 1000,
    "inch inches": 0.0254,
    "ft foot feet": 0.3048,
    "yd yard": 0.9144,
    mile: 1609.34,
  },
  area: { acre: 4046.86, "ha hectare": 10_000 },
  volume: { "ml millilitre milliliter": 0.001, "l litre liter": 1, gallon: 3.78541 },
  speed: { mph: 1.60934, "kph km_/_h": 1 },
  energy: { "kcal calorie kilocalorie": 4.184, "kj kilojoule": 1 },
  power: { "w watt": 1, "kw kilowatt": 1e3, "mw megawatt": 1e6, "gw gigawatt": 1e9 },
  data: { "kb kilobyte": 1e3, "mb megabyte": 1e6, "gb gigabyte": 1e9, "tb terabyte": 1e12 },
  substance: { nmol: 1e-9, μmol: 1e-6, mmol: 1e-3 },
  activity: { "iu international_unit": 1 },
  pressure: { "mmhg mm_hg": 1 },
  celsius: { "°_c °_celsius degrees_celsius degrees_c": 1 },
  fahrenheit: { "°_f °_fahrenheit degrees_fahrenheit degrees_f": 1 },
};

export const PERCENT: Unit = { dimension: "percent", size: 1 };
export const ORDINAL: Unit = { dimension: "ordinal", size: 1 };

const UNITS = new Map(["st", "nd", "rd", "th"].map((ending) => [ending, [ORDINAL]]));
for (const [dimension, sizes] of Object.entries(SPELLINGS)) {
  for (const [spellings, size] of Object.entries(sizes)) {
    for (const spelling of wordSet(spellings)) {
      for (const form of spelling.length > 1 ? [spelling, `${spelling}s`] : [spelling]) {
        UNITS.set(form, [...(UNITS.get(form) ?? []), { dimension, size }]);
      }
    }
  }
}

export const DAY = 86_400;

/** The units that these lower-case words can name: "pounds" are money or mass. */
export function unitsNamed(words: readonly string[]): readonly Unit[] {
  return UNITS.get(words.join("_")) ?? [];
}

export function isMoney(unit: Unit | undefined): boolean {
  return !!unit?.dimension.startsWith("money");
}
