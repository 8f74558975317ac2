// What no block states, and is guessed from its words.
import type { StatBlock } from "./block.ts";
import { CREW } from "./labels.ts";

const anyWord = (words: string): RegExp => new RegExp(`\\b(?:${words})(?:e?s)?\\b`, "i");

const WALKS_UPRIGHT = anyWord(
  String.raw`humanoid|human|\w*man|\w*men|\w*folk|were\w+|rider|knight|slayer|hunter|cultist|priest|warrior|soldier|guard|mutant`,
);
const WINGS = anyWord("wing|winged");

/** In the order in which they are tried. */
const PLANS: readonly (readonly [string, RegExp])[] = [
  ["wingedHumanoid", anyWord("gargoyle|harpy|harpies|angel|imp|faerie|fairy|pixie|sprite")],
  ["dragon", anyWord("dragon|drake|wyvern|wyrm|gryphon|griffin|griffon|manticore|pegasus|sphinx")],
  ["serpent", anyWord("serpent|snake|viper|cobra|python|adder|constrictor|worm|eel|leech")],
  ["manyLegged", anyWord("spider|scorpion|centipede|beetle|ant|crab|insect|arachnid|mantis|roach|tick")],
  ["bird", anyWord("bird|eagle|hawk|falcon|owl|raven|crow|vulture|roc|bat")],
  ["formless", anyWord("ooze|slime|blob|jelly|pudding|mist|cloud|swarm|wisp|amorphous|formless")],
  [
    "quadruped",
    anyWord(
      String.raw`quadruped|four-legged|wolf|wolves|\w*hound|dog|jackal|fox|bear|boar|cat|lion|tiger|panther|leopard|\w*horse|pony|bull|ox|stag|elk|rat|crocodile|alligator|rhino|elephant|mammoth|unicorn`,
    ),
  ],
];

/** By what it is called, or else by its natural weapons. One that wields anything has arms. Undefined is a humanoid. */
export function guessBodyPlan({
  name,
  race,
  weapons,
  armour,
  sections,
  occupation,
  skills,
}: StatBlock): string | undefined {
  const natural = [...weapons.filter((weapon) => weapon.natural), ...sections].map((one) => one.name).join(" ");
  const called = race ?? name;
  const hasArms = weapons.some((weapon) => !weapon.natural) || /punch|fist|elbow|\barms?\b/i.test(natural);
  const hasTrade = race === undefined && (occupation !== undefined || armour.length > 0 || skills.length > 8);
  const plan = PLANS.find(([, words]) => words.test(called))?.[0];
  if (plan === "wingedHumanoid" || (plan === "dragon" && race !== undefined)) return plan;
  const isWinged = WINGS.test(`${called} ${natural}`);
  if (
    WALKS_UPRIGHT.test(called) ||
    hasTrade ||
    (hasArms && (plan !== "dragon" || weapons.some((weapon) => !weapon.natural)))
  )
    return isWinged ? "wingedHumanoid" : undefined;
  if (plan) return plan === "quadruped" && isWinged ? "dragon" : plan;
  if (/beak|peck/i.test(natural) && !/tentacle/i.test(natural)) return "bird";
  if (isWinged) return /tail/i.test(natural) ? "dragon" : "wingedHumanoid";
  if (/mandible|pincer/i.test(natural)) return "manyLegged";
  if (/constrict|coil/i.test(natural)) return "serpent";
  if (/pseudopod|engulf/i.test(natural)) return "formless";
  return /hoo[fv]|trample|gore|antler|tusk/i.test(natural) ? "quadruped" : undefined;
}

/** What has sections or a crew, and no mind or hit points of its own, is taken for a vehicle. */
export function guessType({ sections, attributes, text, hp, tier }: StatBlock): StatBlock["type"] {
  const isAlive = hp !== undefined && tier === undefined;
  return attributes.iq === undefined && ((sections.length > 0 && !isAlive) || CREW.test(text)) ? "vehicle" : undefined;
}
