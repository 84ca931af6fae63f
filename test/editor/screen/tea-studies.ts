/** Invented studies on green tea. No author, trial or figure here is real. */
import type { Study } from "../../../src/core/studies/study";
import { type Result, study, tableOf } from "../../core/studies/table/invented";

const TEA = "[green tea]";
const LDL = "{LDL-C=LDL cholesterol}";
const PRESSURE = "{systolic blood pressure}";

const fell = (outcome: string, effect: string, exposure = TEA): Result => [
  `Compared with the control group, ${exposure} lowered ${outcome} (${effect}).`,
  "decrease",
  { effect },
];
const rose = (outcome: string, effect: string, exposure = TEA): Result => [
  `Compared with the control group, ${exposure} raised ${outcome} (${effect}).`,
  "increase",
  { effect },
];
const stayed = (outcome: string, confidence = 0.9): Result => [
  `There was no significant effect of ${TEA} on ${outcome}.`,
  "unclear",
  { confidence },
];

function invented(
  name: string,
  design: Study["design"],
  who: string,
  size: number,
  ...results: Result[]
): Study {
  const [family, year] = name.split(" ");
  const parts = [
    "This abstract is invented. Tea is widely drunk, but its effects on the heart and metabolism are disputed.",
    `We studied ${size} ${who} for 12 weeks, and took measurements at the start and at the end.`,
    ...results,
    "Larger and longer studies are needed.",
  ];
  const population = { text: "", start: 0, end: 0, name: who, type: "population" } as const;
  const title = `Green tea and metabolic health in ${who}: invented study ${family}`;
  return study(name, parts, {
    title,
    authors: [`${family}, A`],
    year: Number(year),
    design,
    population,
    size,
  });
}

export const TEA_TABLE = tableOf(
  invented(
    "Alder 2019",
    "randomized-trial",
    "adults with obesity",
    120,
    fell(LDL, "-0.24 mmol/L, p = 0.01"),
    fell("{body weight}", "-1.1 kg"),
    stayed("{fasting glucose}"),
  ),
  invented(
    "Birch 2021",
    "randomized-trial",
    "postmenopausal women",
    936,
    fell("{LDL cholesterol}", "-4.1%, p < 0.001"),
    stayed("{body weight}"),
    rose("{liver enzymes}", "OR 7.0, 95% CI 2.4-20.3"),
  ),
  invented(
    "Cedar 2016",
    "randomized-trial",
    "adults with hypertension",
    56,
    fell(PRESSURE, "-4.9 mmHg"),
    fell("{oxidized LDL=LDL cholesterol}", "p = 0.03"),
  ),
  invented(
    "Damson 2022",
    "observational",
    "older adults",
    8400,
    fell("{stroke}", "HR 0.82, 95% CI 0.71-0.94"),
    rose(PRESSURE, "+1.2 mmHg"),
  ),
  invented(
    "Elm 2018",
    "randomized-trial",
    "adults with type 2 diabetes",
    80,
    stayed("{fasting glucose}"),
    stayed("{body weight}", 0.45),
    fell(LDL, "p = 0.04"),
  ),
  invented(
    "Fir 2020",
    "animal",
    "mice on a high-fat diet",
    32,
    fell("{body weight}", "-12%"),
    fell("{fasting glucose}", "p < 0.01"),
  ),
  invented("Gorse 2017", "animal", "rats", 24, fell("{body weight}", "-9%"), fell(LDL, "p < 0.05")),
  invented(
    "Hazel 2023",
    "systematic-review",
    "adults",
    3321,
    fell(LDL, "-0.12 mmol/L"),
    fell(PRESSURE, "-1.2 mmHg"),
  ),
  invented(
    "Ivy 2024",
    "randomized-trial",
    "healthy adults",
    42,
    fell(LDL, "p = 0.02", "[matcha]"),
    rose("{attention}", "p = 0.04", "[matcha]"),
  ),
  study("Juniper 2015", [], {
    title: "A letter on tea",
    authors: ["Juniper, A"],
    year: 2015,
    design: "unknown",
  }),
  { ...invented("Larch 2014", "randomized-trial", "adults", 30), retracted: true },
);
