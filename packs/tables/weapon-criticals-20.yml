- slug: weapon-criticals-20
  name: Weapon Criticals (d20)
  icon: dice-twenty-faces-twenty
  description: <p>Drawn when a natural 20 is not stopped. Import it and edit the copy, and your world plays by the copy.</p>
  formula: 1d20
  replacement: true
  displayRoll: true
  flags: { strike-and-parry: { serves: weaponCriticals20 } }
  results:
    - range: [1, 10]
      weight: 10
      description: Nothing more comes of it.
      flags: { strike-and-parry: { effects: [nothing] } }
    - range: [11, 15]
      weight: 5
      description: The multiplier is one higher.
      flags: { strike-and-parry: { effects: [higherMultiplier] } }
    - range: [16, 16]
      weight: 1
      description: The natural 20 does normal damage. The target's weapon is knocked away. A natural weapon is made unusable.
      flags: { strike-and-parry: { effects: [plainDamage, knockWeapon] } }
    - range: [17, 17]
      weight: 1
      description: The natural 20 does normal damage. The target's shield is knocked away, or else its weapon.
      flags: { strike-and-parry: { effects: [plainDamage, knockShield] } }
    - range: [18, 18]
      weight: 1
      description: The natural 20 does normal damage. The armour that met the blow, or else the hide, loses 1 A.R.
      flags: { strike-and-parry: { effects: [plainDamage, dentArmour] } }
    - range: [19, 19]
      weight: 1
      description: The natural 20 does normal damage. The target loses an ear, or has its helm knocked off.
      flags: { strike-and-parry: { effects: [plainDamage, loseEar] } }
    - range: [20, 20]
      weight: 1
      description: The natural 20 does normal damage. The target loses an eye, or has its helm knocked off.
      flags: { strike-and-parry: { effects: [plainDamage, loseEye] } }
