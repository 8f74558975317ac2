- slug: weapon-fumbles-20
  name: Weapon Fumbles (d20)
  icon: dice-twenty-faces-one
  description: <p>Drawn on a natural 1. Import it and edit the copy, and your world plays by the copy.</p>
  formula: 1d20
  replacement: true
  displayRoll: true
  flags: { strike-and-parry: { serves: weaponFumbles20 } }
  results:
    - range: [1, 10]
      weight: 10
      description: Nothing more comes of it.
      flags: { strike-and-parry: { effects: [nothing] } }
    - range: [11, 12]
      weight: 2
      description: The striker is off balance until the end of the next round.
      flags: { strike-and-parry: { effects: [offBalance] } }
    - range: [13, 13]
      weight: 1
      description: The striker is badly off balance until the end of the next round.
      flags: { strike-and-parry: { effects: [badlyOffBalance] } }
    - range: [14, 15]
      weight: 2
      description: The striker falls.
      flags: { strike-and-parry: { effects: [prone] } }
    - range: [16, 16]
      weight: 1
      description: The striker falls. The striker is stunned for 1D4 rounds, or has its helm knocked off.
      flags: { strike-and-parry: { effects: [prone, stunned] } }
    - range: [17, 18]
      weight: 2
      description: The weapon is damaged, unless it is magical.
      flags: { strike-and-parry: { effects: [damageWeapon] } }
    - range: [19, 19]
      weight: 1
      description: The weapon is damaged, magical or not.
      flags: { strike-and-parry: { effects: [damageAnyWeapon] } }
    - range: [20, 20]
      weight: 1
      description: The weapon is destroyed, unless it is magical.
      flags: { strike-and-parry: { effects: [destroyWeapon] } }
