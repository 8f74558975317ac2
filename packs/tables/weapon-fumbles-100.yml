- slug: weapon-fumbles-100
  name: Weapon Fumbles (d100)
  icon: dice-twenty-faces-one
  description: <p>This table is Strike & Parry's own. Drawn on a natural 1. Import it and edit the copy, and your world plays by the copy.</p>
  formula: 1d100
  replacement: true
  displayRoll: true
  flags: { strike-and-parry: { serves: weaponFumbles100 } }
  results:
    - range: [1, 8]
      weight: 8
      description: The striker loses initiative.
      flags: { strike-and-parry: { effects: [goesLast] } }
    - range: [9, 16]
      weight: 8
      description: The striker is off balance until the end of the next round.
      flags: { strike-and-parry: { effects: [offBalance] } }
    - range: [17, 23]
      weight: 7
      description: The target has advantage against the striker until the striker's next turn.
      flags: { strike-and-parry: { effects: [openToTarget] } }
    - range: [24, 30]
      weight: 7
      description: The striker cannot parry the next attack.
      flags: { strike-and-parry: { effects: [noParry] } }
    - range: [31, 37]
      weight: 7
      description: The striker loses an action.
      flags: { strike-and-parry: { effects: [loseAction] } }
    - range: [38, 43]
      weight: 6
      description: The striker loses initiative. The striker is off balance until the end of the next round.
      flags: { strike-and-parry: { effects: [goesLast, offBalance] } }
    - range: [44, 49]
      weight: 6
      description: The striker is badly off balance until the end of the next round.
      flags: { strike-and-parry: { effects: [badlyOffBalance] } }
    - range: [50, 55]
      weight: 6
      description: Everyone has advantage against the striker until its next turn.
      flags: { strike-and-parry: { effects: [openToAll] } }
    - range: [56, 61]
      weight: 6
      description: The weapon slips from the striker's hand.
      flags: { strike-and-parry: { effects: [dropWeapon] } }
    - range: [62, 66]
      weight: 5
      description: The striker gains a step of fatigue.
      flags: { strike-and-parry: { effects: [tired] } }
    - range: [67, 72]
      weight: 6
      description: The striker falls.
      flags: { strike-and-parry: { effects: [prone] } }
    - range: [73, 77]
      weight: 5
      description: The weapon is damaged, unless it is magical. The striker is off balance until the end of the next round.
      flags: { strike-and-parry: { effects: [damageWeapon, offBalance] } }
    - range: [78, 82]
      weight: 5
      description: The striker takes 1D4 damage.
      flags: { strike-and-parry: { effects: [hurtSelf] } }
    - range: [83, 87]
      weight: 5
      description: The weapon slips from the striker's hand. The striker falls.
      flags: { strike-and-parry: { effects: [dropWeapon, prone] } }
    - range: [88, 91]
      weight: 4
      description: The weapon is damaged, magical or not. The striker loses an action.
      flags: { strike-and-parry: { effects: [damageAnyWeapon, loseAction] } }
    - range: [92, 95]
      weight: 4
      description: The striker falls. The striker is stunned for 1D4 rounds, or has its helm knocked off.
      flags: { strike-and-parry: { effects: [prone, stunned] } }
    - range: [96, 99]
      weight: 4
      description: The weapon is destroyed, unless it is magical. The striker is badly off balance until the end of the next round.
      flags: { strike-and-parry: { effects: [destroyWeapon, badlyOffBalance] } }
    - range: [100, 100]
      weight: 1
      description: The striker takes the blow's own dice. The weapon slips from the striker's hand. The striker falls.
      flags: { strike-and-parry: { effects: [strikeSelf, dropWeapon, prone] } }
