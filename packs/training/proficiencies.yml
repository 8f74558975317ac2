defaults:
  type: proficiency
  folder: Weapon Proficiencies

documents:
  - slug: swords
    name: Swords
    icon: broadsword
    system:
      group: sword
      levels:
        - { level: 1, bonuses: { strike: 1 } }
        - { level: 2, bonuses: { parry: 1 } }
        - { level: 5, bonuses: { strike: 1, parry: 1 } }
        - { level: 9, bonuses: { strike: 1, parry: 1 } }
        - { level: 13, bonuses: { strike: 1, parry: 1 } }

  - slug: knives
    name: Knives
    icon: bowie-knife
    system:
      group: knife
      levels:
        - { level: 1, bonuses: { strike: 1 } }
        - { level: 3, bonuses: { parry: 1 } }
        - { level: 5, bonuses: { strike: 1 } }
        - { level: 8, bonuses: { strike: 1, parry: 1 } }
        - { level: 12, bonuses: { strike: 1, damage: 1 } }

  - slug: axes
    name: Axes
    icon: battle-axe
    system:
      group: axe
      levels:
        - { level: 1, bonuses: { strike: 1 } }
        - { level: 3, bonuses: { damage: 1 } }
        - { level: 6, bonuses: { strike: 1, parry: 1 } }
        - { level: 10, bonuses: { strike: 1, damage: 1 } }
        - { level: 14, bonuses: { strike: 1, parry: 1 } }

  - slug: clubs-and-hammers
    name: Clubs and Hammers
    icon: flanged-mace
    system:
      group: blunt
      levels:
        - { level: 1, bonuses: { strike: 1 } }
        - { level: 3, bonuses: { parry: 1 } }
        - { level: 5, bonuses: { damage: 1 } }
        - { level: 8, bonuses: { strike: 1, parry: 1 } }
        - { level: 12, bonuses: { strike: 1, parry: 1 } }

  - slug: spears-and-staves
    name: Spears and Staves
    icon: halberd
    system:
      group: polearm
      levels:
        - { level: 1, bonuses: { parry: 1 } }
        - { level: 2, bonuses: { strike: 1 } }
        - { level: 5, bonuses: { strike: 1, parry: 1 } }
        - { level: 9, bonuses: { strike: 1, parry: 1 } }
        - { level: 13, bonuses: { parry: 1, damage: 1 } }

  - slug: shields
    name: Shields
    icon: round-shield
    system:
      group: shield
      levels:
        - { level: 1, bonuses: { parry: 1 } }
        - { level: 4, bonuses: { parry: 1 } }
        - { level: 8, bonuses: { parry: 1 } }
        - { level: 13, bonuses: { parry: 1 } }

  - slug: thrown-weapons
    name: Thrown Weapons
    icon: thrown-spear
    system:
      group: thrown
      levels:
        - { level: 1, bonuses: { strike: 1 } }
        - { level: 3, bonuses: { strike: 1 } }
        - { level: 6, bonuses: { strike: 1 } }
        - { level: 10, bonuses: { strike: 1 } }
        - { level: 14, bonuses: { strike: 1 } }

  - slug: bows
    name: Bows
    icon: high-shot
    system:
      group: bow
      levels:
        - { level: 1, bonuses: { strike: 1 } }
        - { level: 3, bonuses: { strike: 1 } }
        - { level: 6, bonuses: { strike: 1 } }
        - { level: 10, bonuses: { strike: 1 } }
        - { level: 14, bonuses: { strike: 1 } }

  - slug: crossbows
    name: Crossbows
    icon: crossbow
    system:
      group: crossbow
      levels:
        - { level: 1, bonuses: { strike: 2 } }
        - { level: 5, bonuses: { strike: 1 } }
        - { level: 11, bonuses: { strike: 1 } }

  - slug: handguns
    name: Handguns
    icon: pistol-gun
    system:
      group: handgun
      levels:
        - { level: 1, bonuses: { strike: 1 } }
        - { level: 3, bonuses: { strike: 1 } }
        - { level: 6, bonuses: { strike: 1 } }
        - { level: 10, bonuses: { strike: 1 } }
        - { level: 14, bonuses: { strike: 1 } }

  - slug: rifles
    name: Rifles
    icon: ak47
    system:
      group: rifle
      levels:
        - { level: 1, bonuses: { strike: 1 } }
        - { level: 3, bonuses: { strike: 1 } }
        - { level: 6, bonuses: { strike: 1 } }
        - { level: 10, bonuses: { strike: 1 } }
        - { level: 14, bonuses: { strike: 1 } }

  - slug: gunnery
    name: Gunnery
    icon: minigun
    system:
      group: heavy
      levels:
        - { level: 1, bonuses: { strike: 1 } }
        - { level: 3, bonuses: { strike: 1 } }
        - { level: 6, bonuses: { strike: 1 } }
        - { level: 10, bonuses: { strike: 1 } }
        - { level: 14, bonuses: { strike: 1 } }
