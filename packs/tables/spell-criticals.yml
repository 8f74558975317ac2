- slug: spell-criticals
  name: Spell Criticals (d100)
  icon: dice-twenty-faces-twenty
  description: <p>This table is Strike & Parry's own. Drawn when a power's natural 20 is not stopped. Import it and edit the copy, and your world plays by the copy.</p>
  formula: 1d100
  replacement: true
  displayRoll: true
  flags: { strike-and-parry: { serves: spellCriticals } }
  results:
    - range: [1, 8]
      weight: 8
      description: Half the power's cost comes back.
      flags: { strike-and-parry: { effects: [refundHalf] } }
    - range: [9, 15]
      weight: 7
      description: The striker seizes the initiative.
      flags: { strike-and-parry: { effects: [goesFirst] } }
    - range: [16, 22]
      weight: 7
      description: A save against it needs 4 more. The target is off balance until the end of the next round.
      flags: { strike-and-parry: { effects: [hardSave, targetOffBalance] } }
    - range: [23, 29]
      weight: 7
      description: Until its next turn the striker has +2 to parry and dodge this target, and advantage on saves against it.
      flags: { strike-and-parry: { effects: [guard] } }
    - range: [30, 36]
      weight: 7
      description: The striker has advantage against this target through its next turn.
      flags: { strike-and-parry: { effects: [advantage] } }
    - range: [37, 43]
      weight: 7
      description: The power costs nothing.
      flags: { strike-and-parry: { effects: [refundAll] } }
    - range: [44, 49]
      weight: 6
      description: Its condition lasts twice as long. The target is off balance until the end of the next round.
      flags: { strike-and-parry: { effects: [doubleDuration, targetOffBalance] } }
    - range: [50, 55]
      weight: 6
      description: The target loses initiative.
      flags: { strike-and-parry: { effects: [targetGoesLast] } }
    - range: [56, 61]
      weight: 6
      description: The target loses an action.
      flags: { strike-and-parry: { effects: [targetLosesAction] } }
    - range: [62, 67]
      weight: 6
      description: The target is thrown to the ground.
      flags: { strike-and-parry: { effects: [targetProne] } }
    - range: [68, 72]
      weight: 5
      description: The target is surprised through its next turn.
      flags: { strike-and-parry: { effects: [targetSurprised] } }
    - range: [73, 77]
      weight: 5
      description: The target is blinded through its next turn.
      flags: { strike-and-parry: { effects: [targetBlinded] } }
    - range: [78, 82]
      weight: 5
      description: A save against it needs 4 more. The target gains a step of fatigue.
      flags: { strike-and-parry: { effects: [hardSave, targetTired] } }
    - range: [83, 87]
      weight: 5
      description: One more set of the damage dice is added after the multiplier.
      flags: { strike-and-parry: { effects: [extraDice] } }
    - range: [88, 92]
      weight: 5
      description: One more set of the damage dice is added after the multiplier. The power costs nothing.
      flags: { strike-and-parry: { effects: [extraDice, refundAll] } }
    - range: [93, 96]
      weight: 4
      description: The multiplier is one higher. Its condition lasts twice as long.
      flags: { strike-and-parry: { effects: [higherMultiplier, doubleDuration] } }
    - range: [97, 99]
      weight: 3
      description: One more set of the damage dice is added after the multiplier. The target is stunned for the rest of the round.
      flags: { strike-and-parry: { effects: [extraDice, targetStunned] } }
    - range: [100, 100]
      weight: 1
      description: The multiplier is one higher. One more set of the damage dice is added after the multiplier. The target is stunned for the rest of the round. The power costs nothing.
      flags: { strike-and-parry: { effects: [higherMultiplier, extraDice, targetStunned, refundAll] } }
