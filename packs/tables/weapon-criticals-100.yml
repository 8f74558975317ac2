- slug: weapon-criticals-100
  name: Weapon Criticals (d100)
  icon: dice-twenty-faces-twenty
  description: <p>Drawn when a natural 20 is not stopped. Import it and edit the copy, and your world plays by the copy.</p>
  formula: 1d100
  replacement: true
  displayRoll: true
  flags: { strike-and-parry: { serves: weaponCriticals100 } }
  results:
    - range: [1, 1]
      weight: 1
      description: Nothing more comes of it.
      flags: { strike-and-parry: { effects: [nothing] } }
    - range: [2, 5]
      weight: 4
      description: The striker may take advantage against this target through its next turn. If so, every enemy has advantage against it for as long.
      flags: { strike-and-parry: { effects: [recklessAdvantage] } }
    - range: [6, 9]
      weight: 4
      description: The striker may take advantage against this target on its next turn. If so, the target has advantage against it for as long.
      flags: { strike-and-parry: { effects: [riskyAdvantage] } }
    - range: [10, 14]
      weight: 5
      description: The striker has advantage against this target through its next turn.
      flags: { strike-and-parry: { effects: [advantage] } }
    - range: [15, 19]
      weight: 5
      description: The striker may move at once, for free.
      flags: { strike-and-parry: { effects: [freeMove] } }
    - range: [20, 24]
      weight: 5
      description: The striker seizes the initiative.
      flags: { strike-and-parry: { effects: [goesFirst] } }
    - range: [25, 29]
      weight: 5
      description: Until its next turn the striker has +2 to parry and dodge this target, and advantage on saves against it.
      flags: { strike-and-parry: { effects: [guard] } }
    - range: [30, 39]
      weight: 10
      description: The striker may try a free hold, or with no hand free a shove.
      flags: { strike-and-parry: { effects: [freeGrapple] } }
    - range: [40, 49]
      weight: 10
      description: The striker may take a hold, or with no hand free shove, without a roll.
      flags: { strike-and-parry: { effects: [sureGrapple] } }
    - range: [50, 64]
      weight: 15
      description: The striker may try a free disarm.
      flags: { strike-and-parry: { effects: [freeDisarm] } }
    - range: [65, 69]
      weight: 5
      description: The striker may try a free disarm, and take the weapon or send it flying.
      flags: { strike-and-parry: { effects: [seizeWeapon] } }
    - range: [70, 74]
      weight: 5
      description: The striker's dodges cost nothing until its next turn.
      flags: { strike-and-parry: { effects: [freeDodges] } }
    - range: [75, 79]
      weight: 5
      description: The target is thrown to the ground.
      flags: { strike-and-parry: { effects: [targetProne] } }
    - range: [80, 84]
      weight: 5
      description: The target is surprised through its next turn.
      flags: { strike-and-parry: { effects: [targetSurprised] } }
    - range: [85, 89]
      weight: 5
      description: One more set of the damage dice is added after the multiplier.
      flags: { strike-and-parry: { effects: [extraDice] } }
    - range: [90, 94]
      weight: 5
      description: One more set of the damage dice is added after the multiplier. The target gains a step of fatigue.
      flags: { strike-and-parry: { effects: [extraDice, targetTired] } }
    - range: [95, 99]
      weight: 5
      description: One more set of the damage dice is added after the multiplier. The target has a lasting injury of the GM's choice. Rest heals it, and a scar stays.
      flags: { strike-and-parry: { effects: [extraDice, lastingInjury] } }
    - range: [100, 100]
      weight: 1
      description: One more set of the damage dice is added after the multiplier. The target gains a step of fatigue. The target has a lasting injury of the GM's choice. Rest heals it, and a scar stays.
      flags: { strike-and-parry: { effects: [extraDice, targetTired, lastingInjury] } }
