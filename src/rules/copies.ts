// Copies that are made many times in each exchange. They are written out because a spread takes several times as long.
import type { Blow } from "./blow.ts";
import type { Body, Fighter, Turn } from "./fighter.ts";
import type { Gear, GearState } from "./gear.ts";
import type { ByPart, PartKey } from "./parts.ts";

export function copyBlow(blow: Blow): Blow {
  return {
    step: blow.step,
    by: blow.by,
    on: blow.on,
    move: blow.move,
    weapon: blow.weapon,
    power: blow.power,
    kind: blow.kind,
    delivery: blow.delivery,
    pv: blow.pv,
    calibre: blow.calibre,
    poison: blow.poison,
    dice: blow.dice,
    leastMultiplier: blow.leastMultiplier,
    strikeTerms: blow.strikeTerms,
    damageTerms: blow.damageTerms,
    pullTerms: blow.pullTerms,
    advantage: blow.advantage,
    critOn: blow.critOn,
    knockoutOn: blow.knockoutOn,
    deathBlowOn: blow.deathBlowOn,
    reach: blow.reach,
    situation: blow.situation,
    range: blow.range,
    distance: blow.distance,
    craft: blow.craft,
    divisor: blow.divisor,
    measure: blow.measure,
    aim: blow.aim,
    pull: blow.pull,
    detail: blow.detail,
    missiles: blow.missiles,
    sure: blow.sure,
    placeless: blow.placeless,
    draws: blow.draws,
    defensible: blow.defensible,
    softenable: blow.softenable,
    wantsKnockout: blow.wantsKnockout,
    ruledPlace: blow.ruledPlace,
    ruledDamage: blow.ruledDamage,
    ruledDefence: blow.ruledDefence,
    natural: blow.natural,
    total: blow.total,
    aimed: blow.aimed,
    naturalCritical: blow.naturalCritical,
    criticals: blow.criticals,
    deathBlow: blow.deathBlow,
    knockout: blow.knockout,
    tried: blow.tried,
    place: blow.place,
    raised: blow.raised,
    extraDice: blow.extraDice,
    saveShift: blow.saveShift,
    durationTimes: blow.durationTimes,
    damage: blow.damage,
    placeExtra: blow.placeExtra,
    pulled: blow.pulled,
    softened: blow.softened,
    saved: blow.saved,
    through: blow.through,
    after: blow.after,
    offers: blow.offers,
    result: blow.result,
  };
}

export function withBody({ id, profile, turn, gear }: Fighter, body: Body): Fighter {
  return { id, profile, body, turn, gear };
}

export function withTurn({ id, profile, body, gear }: Fighter, turn: Turn | null): Fighter {
  return { id, profile, body, turn, gear };
}

export function withGear({ id, profile, body, turn }: Fighter, gear: readonly Gear[]): Fighter {
  return { id, profile, body, turn, gear };
}

export function withWounds(body: Body, wounds: Body["wounds"]): Body {
  const { marks, fatigue, ppeSpent, ispSpent, ispGained, hideLost, level, baseHp, mode, barrier, countermeasuresUsed } =
    body;
  return {
    wounds,
    marks,
    fatigue,
    ppeSpent,
    ispSpent,
    ispGained,
    hideLost,
    level,
    baseHp,
    mode,
    barrier,
    countermeasuresUsed,
  };
}

export function withPart<T>(parts: ByPart<T>, part: PartKey, value: T): ByPart<T> {
  const {
    head,
    neck,
    mainBody,
    pelvis,
    rightArm,
    leftArm,
    rightHand,
    leftHand,
    rightLeg,
    leftLeg,
    rightFoot,
    leftFoot,
  } = parts;
  const copy = {
    head,
    neck,
    mainBody,
    pelvis,
    rightArm,
    leftArm,
    rightHand,
    leftHand,
    rightLeg,
    leftLeg,
    rightFoot,
    leftFoot,
  };
  copy[part] = value;
  return copy;
}

export function copyState({ carry, harm, sdcLost, arLost, shotsFired, learned }: GearState): {
  -readonly [K in keyof GearState]: GearState[K];
} {
  return { carry, harm, sdcLost, arLost, shotsFired, learned };
}
