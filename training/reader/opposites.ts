/** Word swaps that make a supported sentence wrong. */

function table(pairs: string, bothWays: boolean): ReadonlyMap<string, string> {
  return new Map(
    pairs
      .trim()
      .split(/\s+/)
      .flatMap((pair) => {
        const [a = "", b = ""] = pair.split("/");
        return bothWays ? [[a, b] as const, [b, a] as const] : [[a, b] as const];
      }),
  );
}

export const OPPOSITES = table(
  `increase/decrease increased/decreased increases/decreases increasing/decreasing rose/fell rise/fall
  risen/fallen rising/falling reduced/raised reduce/raise reduces/raises reduction/growth higher/lower high/low
  highest/lowest more/less most/least better/worse best/worst improved/worsened improve/worsen won/lost win/lose
  wins/loses winning/losing victory/defeat before/after first/last early/late earlier/later large/small
  larger/smaller largest/smallest long/short longer/shorter old/young older/younger strong/weak positive/negative
  good/bad support/oppose supports/opposes supported/opposed accepted/rejected approved/blocked agreed/refused
  admitted/denied admits/denies confirmed/dismissed convicted/acquitted guilty/innocent arrested/released
  bought/sold buy/sell opened/closed open/close began/ended begin/end started/stopped start/stop joined/left
  allowed/banned allow/ban praised/criticized success/failure successful/unsuccessful effective/ineffective
  legal/illegal safe/dangerous likely/unlikely possible/impossible able/unable known/unknown common/rare
  similar/different public/private major/minor with/without above/below inside/outside north/south east/west
  northern/southern left/right profit/loss gains/losses hired/fired killed/injured died/survived dead/alive
  man/woman men/women male/female boy/girl father/mother son/daughter husband/wife brother/sister he/she He/She
  his/her His/Her former/current many/few often/rarely always/never significant/negligible easy/difficult
  including/excluding friends/rivals morning/evening summer/winter fast/slow faster/slower`,
  true,
);

export const CERTAIN = table(
  `may/will might/will could/will some/all several/all possibly/certainly potentially/definitely
  allegedly/admittedly suspected/confirmed alleged/proven accused/convicted charged/sentenced suggests/proves
  suggested/proved planning/refusing hopes/promises proposed/enacted considering/completing partly/entirely`,
  false,
);

export const OTHER_UNIT = table(
  `million/billion years/months weeks/days hours/minutes year/week month/day miles/feet mg/g kg/lb $/£ m/bn`,
  true,
);
