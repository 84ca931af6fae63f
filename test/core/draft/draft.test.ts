import assert from "node:assert/strict";
import { draftSettingsSchema, type DraftSettings } from "../../../src/core/draft/settings";
import type { Study } from "../../../src/core/studies/study";
import { study } from "../studies/table/invented";
import { drafted, FELL, mention, PRESSURE, ROSE, STAYED, trial, type Row } from "./invented";

const ADULTS = { who: "adults with high blood pressure" };
const MICE = { design: "animal", who: "male mice" } as const;
const COHORT = { design: "observational" } as const;
const PAIN: Row = ["garlic", "decrease", "pain"];

describe("a draft", () => {
  const cases: Record<string, [studies: Study[], operator: string, text: string]> = {
    "sets an effect beside no clear effect": [
      [trial("a", [FELL], ADULTS), trial("b", [FELL], ADULTS), trial("c", [STAYED])],
      "contradiction",
      "In two randomized trials in adults with high blood pressure, garlic lowered systolic blood pressure [1, 2]. A third trial found no clear difference [3], so the evidence is mixed.",
    ],
    "says when results are opposite": [
      [trial("a", [FELL], { size: 1200 }), trial("b", [ROSE], COHORT)],
      "contradiction",
      "In a randomized trial of 1,200 participants, garlic lowered systolic blood pressure [1]. However, an observational study found that garlic was associated with higher systolic blood pressure [2]. These results point in opposite directions, so the evidence is conflicting [1, 2].",
    ],
    "counts studies, and not their sentences": [
      [trial("a", [FELL, FELL, PAIN, ["garlic", "unclear", "weight"]], { ...ADULTS, size: 60 })],
      "under-reported",
      "In a randomized trial of 60 adults with high blood pressure, garlic reduced systolic blood pressure and pain [1]. The same trial found no clear difference in weight [1]. This rests on only one study, so more research is needed [1].",
    ],
    "does not count a review as one more trial": [
      [trial("a", [FELL]), trial("b", [FELL], { design: "systematic-review" })],
      "under-reported",
      "In a randomized trial, garlic lowered systolic blood pressure [1]. A systematic review found much the same [2]. The evidence here is limited to one primary study and one review [1, 2].",
    ],
    "knows one population under two names": [
      [
        trial("a", [FELL], { who: "hypertensive patients", size: 80 }),
        trial("b", [FELL], { who: "adults with hypertension", size: 40 }),
      ],
      "population-scoping",
      "In two randomized trials in hypertensive patients (80 and 40 participants), garlic lowered systolic blood pressure [1, 2]. These studies were limited to hypertensive patients, so the results may not apply to other groups [1, 2].",
    ],
    "keeps mice apart from people": [
      [trial("a", [ROSE], MICE), trial("b", [FELL]), trial("c", [FELL]), trial("d", [FELL])],
      "agreement",
      "Three randomized trials agreed that garlic lowered systolic blood pressure [1–3]. Separately, a study in mice found that garlic raised systolic blood pressure [4].",
    ],
    "words a trial in rats as an animal study": [
      [trial("a", [FELL], { who: "rats" }), trial("b", [FELL], MICE)],
      "population-scoping",
      "In two studies in rats and mice, garlic lowered systolic blood pressure [1, 2]. These studies were limited to rats and mice, so the results may not apply to people [1, 2].",
    ],
    "does not set a trend against an effect in its own direction": [
      [trial("a", [FELL]), trial("b", [["garlic", "unclear", PRESSURE, { trend: "decrease" }]])],
      "agreement",
      "In a randomized trial, garlic lowered systolic blood pressure [1]. Another trial found that garlic made no clear difference to systolic blood pressure, though the results leaned towards a decrease [2]. These results are consistent [1, 2].",
    ],
    "compares the forms of an exposure, and names each": [
      [
        trial("a", [["garlic powder", "decrease", "pain"]]),
        trial("b", [["aged garlic extract", "unclear", "pain"]]),
      ],
      "contradiction",
      "In a randomized trial, garlic powder reduced pain [1]. However, another trial found that aged garlic extract made no clear difference to pain [2], so the evidence is mixed.",
    ],
    "names an active comparator, and a study's own mixed results": [
      [
        trial("a", [
          ["garlic", "decrease", "pain", { comparator: mention("aspirin") }],
          ["garlic", "unclear", "pain", { comparator: mention("aspirin") }],
        ]),
      ],
      "under-reported",
      "In a randomized trial, garlic reduced pain compared with aspirin, though not in every analysis [1]. This rests on only one study, so more research is needed [1].",
    ],
    "compares a narrower exposure or outcome with the broader, and names each": [
      [
        trial("a", [["fatty fish", "decrease", "chronic pain"]]),
        trial("b", [["fish", "unclear", "pain"]]),
      ],
      "contradiction",
      "In a randomized trial, fatty fish reduced chronic pain [1]. However, another trial found that fish made no clear difference to pain [2], so the evidence is mixed.",
    ],
    "says again what a review found, where two sides stand before it": [
      [
        trial("a", [["garlic", "unclear", "pain"]]),
        trial("b", [["garlic", "unclear", "pain"]]),
        trial("c", [PAIN], { size: 64, who: "older subjects" }),
        trial("d", [PAIN], { design: "review" }),
      ],
      "contradiction",
      "In two randomized trials, garlic made no clear difference to pain [1, 2]. However, a third trial (64 older people) found that garlic reduced pain [3]. Similarly, a review found that garlic was associated with a reduction in pain [4]. Not every result showed a clear difference, so the evidence is mixed [1–4].",
    ],
    "states once a result that an abstract repeats more loosely": [
      [trial("a", [FELL, ["garlic", "control", "blood pressure"]]), trial("b", [FELL])],
      "agreement",
      "Two randomized trials agreed that garlic lowered systolic blood pressure [1, 2].",
    ],
    "does not improve mortality": [
      [
        trial("a", [["garlic", "control", "mortality"]]),
        trial("b", [["garlic", "decrease", "mortality"]]),
      ],
      "agreement",
      "Two randomized trials agreed that garlic lowered mortality [1, 2].",
    ],
    "words a trial's correlation as an association, and says what was measured": [
      [study("a", [["The [zinc level] correlated with lower plasma {ferritin}.", "decrease"]])],
      "under-reported",
      "In a randomized trial, higher zinc levels were associated with lower ferritin levels [1]. This rests on only one study, so more research is needed [1].",
    ],
    "gives no causal verb to a study that only calls for trials": [
      [trial("a", [PAIN], { text: "It bore on that. Randomized trials are needed." })],
      "under-reported",
      "In a clinical study, garlic was associated with a reduction in pain [1]. This rests on only one study, so more research is needed [1].",
    ],
    "speaks of the risk of a disease, and of plural foods": [
      [
        trial(
          "a",
          [["walnuts", "decrease", "stroke", { quote: { start: 0, end: 7, text: "HR 0.8." } }]],
          COHORT,
        ),
      ],
      "under-reported",
      "In an observational study, walnuts were associated with a lower risk of stroke [1]. This rests on only one study, so more research is needed [1].",
    ],
  };
  for (const [title, [studies, operator, text]] of Object.entries(cases)) {
    it(title, async () => {
      const { bullets } = await drafted(studies);
      assert.deepEqual(
        bullets.map((bullet) => [bullet.operator, bullet.text]),
        [[operator, text]],
      );
      assert.deepEqual(
        bullets[0]!.studies.toSorted(),
        studies.map(({ id }) => id),
      );
    });
  }

  const apart: Record<string, [Row, Row]> = {
    "two kinds of one food": [
      ["fatty fish", "decrease", "pain"],
      ["fried fish", "increase", "pain"],
    ],
    "a food and another that is named after it": [
      ["milk", "decrease", "pain"],
      ["soy milk", "increase", "pain"],
    ],
    "two kinds of cholesterol": [
      ["garlic", "decrease", "cholesterol"],
      ["garlic", "increase", "HDL cholesterol"],
    ],
    "the two blood pressures": [FELL, ["garlic", "unclear", "diastolic blood pressure"]],
    "a trial against a placebo and one against a drug": [
      PAIN,
      ["garlic", "unclear", "pain", { comparator: mention("aspirin") }],
    ],
  };
  for (const [what, rows] of Object.entries(apart)) {
    it(`sees no contradiction between ${what}`, async () => {
      const studies = rows.map((row, at) => trial(`${at}`, [row]));
      const { bullets } = await drafted(studies, { about: rows[0][0].split(" ").at(-1) });
      assert.deepEqual(
        bullets.map(({ operator }) => operator),
        ["under-reported", "under-reported"],
      );
    });
  }

  it("calls for more research once, and then speaks of a single study", async () => {
    const { bullets } = await drafted([trial("a", [FELL]), trial("b", [PAIN], COHORT)]);
    assert.deepEqual(
      [bullets[1]!.operator, bullets[1]!.text],
      [
        "under-reported",
        "A single observational study found that garlic was associated with a reduction in pain [2].",
      ],
    );
  });

  it("lists its references in the order of citing", async () => {
    const paper = {
      authors: ["Okafor, Ada B.", "Lee, C", "Roy, D", "Wu, E"],
      title: "Garlic *and* you?",
      journal: "J Inv",
      year: 2021,
      doi: "10.5555/a_b",
    };
    const { markdown } = await drafted([trial("x", [STAYED]), trial("y", [FELL], paper)]);
    assert.equal(
      markdown.split("\n\n## References\n\n")[1],
      "1. Okafor AB, Lee C, Roy D, et al. Garlic \\*and\\* you? J Inv. 2021. doi:10.5555/a\\_b.\n2. Invented study x. ID: x.\n",
    );
  });

  it("cites by Pandoc keys that differ for like studies", async () => {
    const paper = { authors: ["Müller, A"], year: 2020 };
    const { markdown } = await drafted([trial("a", [FELL], paper), trial("b", [FELL], paper)], {
      citations: "pandoc",
    });
    assert.match(markdown, /\[@muller2020invented; @muller2020invented-\w+\]\.\n$/);
  });

  describe("in choosing what to say", () => {
    const studies = [
      trial("a", [FELL]),
      trial("b", [STAYED]),
      trial("c", [PAIN]),
      trial("d", [["coffee", "increase", "alertness"]]),
      trial("e", [ROSE], { retracted: true }),
    ];
    const cited = async (...args: [Parameters<typeof drafted>[1], Partial<DraftSettings>?]) =>
      (await drafted(studies, ...args)).bullets.map((bullet) => bullet.studies.join(""));

    it("takes the most studied exposure, and no retracted study", async () =>
      assert.deepEqual(await cited({}), ["ab", "c"]));
    it("takes a topic", async () => assert.deepEqual(await cited({ about: "Coffee" }), ["d"]));
    it("takes one outcome", async () =>
      assert.deepEqual(await cited({ outcome: "blood pressure" }), ["ab"]));
    it("puts a pin first", async () =>
      assert.deepEqual(await cited({ pinned: ["pain"] }, { bullets: 1 }), ["c"]));
    it("leaves out what is excluded", async () =>
      assert.deepEqual(await cited({ excluded: [PRESSURE] }), ["c"]));
    it("raises no doubtful, vague or hedged result unasked", async () => {
      const hedged = { quote: { start: 0, end: 16, text: "It may bear on that." } };
      const rows: Row[] = [
        PAIN,
        ["garlic", "decrease", "gout", { confidence: 0.5 }],
        ["garlic", "decrease", "number"],
        ["garlic", "decrease", "colds", hedged],
      ];
      const [unasked, asked] = [
        await drafted([trial("a", rows)]),
        await drafted([trial("a", rows)], { outcome: "gout" }),
      ];
      assert.deepEqual(
        [unasked, asked].map(({ bullets }) => bullets[0]!.issues),
        [["garlic → pain"], ["garlic → gout"]],
      );
    });
    it("counts a narrower exposure for the broader in taking a topic", async () => {
      const rows: Row[] = [
        PAIN,
        FELL,
        ["green tea", "decrease", "pain"],
        ["tea", "decrease", "gout"],
      ];
      const some = [trial("a", rows.slice(0, 2)), trial("b", [rows[2]!]), trial("c", [rows[3]!])];
      assert.equal((await drafted(some)).topic, "tea");
    });
    it("brings the studies that disagree with a pinned row", async () => {
      const some = [
        trial("a", [["raw garlic", "decrease", "gout"]]),
        trial("b", [["garlic", "unclear", "gout", { confidence: 0.5 }]]),
      ];
      const { bullets } = await drafted(some, { pinned: ["raw garlic → gout"], onlyPinned: true });
      assert.deepEqual(bullets[0]!.studies, ["a", "b"]);
    });
    const unraised: Record<string, [quote: string, relation: Row[1]]> = {
      "that its quote does not bear out": ["[Garlic] raised {fatigue}.", "decrease"],
      "that its quote denies": ["[Garlic] did not lower {fatigue}.", "decrease"],
      "that the controls shared": ["[Garlic] lowered {fatigue} in both groups.", "decrease"],
      "in a subgroup": ["[Garlic] lowered {fatigue} only in smokers.", "decrease"],
      "in some of the participants": ["In heavy smokers, [garlic] lowered {fatigue}.", "decrease"],
      "in the participants' children": ["[Garlic] lowered {fatigue} in offspring.", "decrease"],
      "that only shows what was taken": ["[Garlic] raised {garlic intake}.", "increase"],
      "in an abstract's own shorthand": ["[Garlic] lowered the {FSS pain score}.", "decrease"],
      "on a disease, that is no risk": ["[Garlic] reduced {asthma}.", "decrease"],
      "on an outcome of the bench": ["[Garlic] raised {kinase expression}.", "increase"],
    };
    for (const [what, row] of Object.entries(unraised)) {
      it(`raises no result ${what}`, async () => {
        const { bullets } = await drafted([trial("a", [PAIN]), study("b", [row])], {
          about: "garlic",
        });
        assert.deepEqual(
          bullets.map(({ studies }) => studies),
          [["a"]],
        );
      });
    }
    it("raises a result that its quote bears out", async () => {
      const plain = study("b", [["[Garlic] lowered {fatigue}.", "decrease"]]);
      assert.equal((await drafted([trial("a", [PAIN]), plain])).bullets.length, 2);
    });
    it("refuses a pin that fits nothing", () =>
      assert.rejects(cited({ pinned: ["gout"] }), /"gout" cannot be pinned/));

    it("suggests the nearest topics where there is no evidence", async () => {
      const { bullets, message, suggestions } = await drafted(studies, { about: "cofee" });
      assert.deepEqual(
        [bullets, message, suggestions],
        [[], 'No study reports a result on "cofee".', ["coffee", "garlic"]],
      );
      assert.deepEqual((await drafted(studies, { about: "coffee", outcome: "pain" })).suggestions, [
        "alertness",
      ]);
    });
  });

  describe("with settings", () => {
    const small = [
      trial("a", [FELL], { size: 20, who: "men" }),
      trial("b", [FELL], { size: 30, who: "women" }),
    ];
    const operator = async (settings: Partial<DraftSettings>) =>
      (await drafted(small, {}, settings)).bullets[0]!.operator;

    it("follows the thresholds", async () => {
      assert.deepEqual(
        await Promise.all([{}, { minStudies: 3 }, { minPopulations: 3 }].map(operator)),
        ["agreement", "under-reported", "population-scoping"],
      );
    });

    it("uses the first of the writer's operators that applies", async () => {
      const operators = [
        { name: "old", when: { year: { atMost: 2000 } }, prototype: "These are old." },
        {
          name: "small",
          when: { size: { atMost: 50 }, designs: ["randomized-trial" as const] },
          prototype: "{studies} of {exposure} had only {participants} people.",
        },
      ];
      const [bullet] = (await drafted(small, {}, { operators })).bullets;
      assert.deepEqual(
        [bullet!.operator, bullet!.sentences.at(-1)!.text],
        ["small", "Two studies of garlic had only 50 people [1, 2]."],
      );
    });

    it("refuses an unknown placeholder or condition", () => {
      const parse = (when: object, prototype: string) =>
        draftSettingsSchema.safeParse({ operators: [{ name: "x", when, prototype }] }).success;
      assert.deepEqual(
        [parse({}, "On {outcome}."), parse({}, "On {dose}."), parse({ code: "1" }, "A.")],
        [true, false, false],
      );
    });
  });
});
