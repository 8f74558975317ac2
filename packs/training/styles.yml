defaults:
  type: style
  folder: Fighting Styles

documents:
  - slug: militia-drill
    name: Militia Drill
    icon: crossed-swords
    system:
      grade: basic
      description: <p>What a village learns on the green between harvests.</p>
      levels:
        - { level: 1, attacks: 2, bonuses: { parry: 1, roll: 1 } }
        - { level: 2, bonuses: { strike: 1, pull: 1 } }
        - { level: 3, bonuses: { dodge: 1 }, moves: [kickAttack] }
        - { level: 5, attacks: 1 }
        - { level: 6, bonuses: { parry: 1, damage: 1 } }
        - { level: 8, bonuses: { strike: 1, dodge: 1 }, moves: [trip] }
        - { level: 10, attacks: 1 }
        - { level: 12, bonuses: { parry: 1, damage: 1 }, critOn: 19 }
        - { level: 15, bonuses: { strike: 1, dodge: 1, roll: 1 } }

  - slug: soldiers-school
    name: Soldier's School
    icon: sword-clash
    system:
      grade: expert
      description: <p>Years in the line, where the one who parries goes home.</p>
      levels:
        - { level: 1, attacks: 2, bonuses: { strike: 1, parry: 1, roll: 1 }, moves: [kickAttack] }
        - { level: 2, bonuses: { initiative: 1, parry: 1, pull: 2 } }
        - { level: 3, attacks: 1, moves: [disarm] }
        - { level: 4, bonuses: { dodge: 1, damage: 2 } }
        - { level: 6, bonuses: { strike: 1, parry: 1 }, moves: [trip, bodyFlip] }
        - { level: 7, critOn: 19 }
        - { level: 8, attacks: 1, moves: [knockout], knockoutOn: 20 }
        - { level: 10, bonuses: { dodge: 1, damage: 2 }, moves: [pairedWeapons] }
        - { level: 12, bonuses: { strike: 1, parry: 1 }, moves: [leapAttack] }
        - { level: 14, attacks: 1, moves: [deathBlow] }

  - slug: way-of-the-heron
    name: Way of the Heron
    icon: high-kick
    system:
      grade: martialArts
      description: <p>Stillness, and then one leg.</p>
      levels:
        - {
            level: 1,
            attacks: 2,
            bonuses: { dodge: 2, roll: 2, pull: 2 },
            moves: [karatePunch, snapKick, backwardSweep],
          }
        - { level: 2, bonuses: { strike: 1, parry: 1, entangle: 1 }, moves: [karateKick, bodyFlip] }
        - { level: 3, attacks: 1, moves: [crescentKick, jumpKick, backFlip] }
        - { level: 4, bonuses: { initiative: 1, parry: 1, hold: 1 }, moves: [roundhouseKick, trip] }
        - { level: 5, moves: [wheelKick, axeKick, knockout], knockoutOn: 19 }
        - { level: 7, attacks: 1, bonuses: { strike: 1, dodge: 1 }, moves: [flyingJumpKick, leapAttack] }
        - { level: 9, bonuses: { damage: 2 }, moves: [disarm], critOn: 19 }
        - { level: 11, attacks: 1, moves: [deathBlow] }
        - { level: 13, bonuses: { strike: 1, parry: 1, dodge: 1 }, critOn: 18 }
        - { level: 15, attacks: 1, deathBlowOn: 20 }

  - slug: cutthroats-trade
    name: Cutthroat's Trade
    icon: hooded-figure
    system:
      grade: expert
      description: <p>Two blades, and no interest in a fair fight.</p>
      levels:
        - { level: 1, attacks: 2, bonuses: { initiative: 2, strike: 1 }, moves: [pairedWeapons] }
        - { level: 2, bonuses: { dodge: 2 }, moves: [trip] }
        - { level: 3, attacks: 1, bonuses: { damage: 1 }, moves: [disarm] }
        - { level: 4, critOn: 19 }
        - { level: 6, bonuses: { strike: 1, parry: 1, roll: 1 }, moves: [knockout], knockoutOn: 19 }
        - { level: 8, attacks: 1, moves: [deathBlow, backFlip] }
        - { level: 10, bonuses: { dodge: 1, damage: 2 } }
        - { level: 12, critOn: 18 }
        - { level: 14, attacks: 1, deathBlowOn: 20 }

  - slug: fairground-wrestling
    name: Fairground Wrestling
    icon: grab
    system:
      grade: basic
      description: <p>Get hold of them, and the rest follows.</p>
      levels:
        - { level: 1, attacks: 2, bonuses: { hold: 2, roll: 2, entangle: 1 }, moves: [bodyFlip, pin] }
        - { level: 3, bonuses: { parry: 1, damage: 1 }, moves: [trip] }
        - { level: 4, attacks: 1 }
        - { level: 6, bonuses: { strike: 1, hold: 2 }, moves: [disarm] }
        - { level: 9, attacks: 1, moves: [knockout], knockoutOn: 19 }
        - { level: 12, bonuses: { parry: 1, damage: 2, hold: 2 } }

  - slug: fleet-close-combat
    name: Fleet Close Combat
    icon: boxing-glove
    system:
      grade: expert
      description: <p>Taught to every pilot in the hope that it is never needed. Made for the Simple rules.</p>
      levels:
        - {
            level: 1,
            attacks: 3,
            bonuses: { strike: 1, parry: 1, dodge: 1 },
            moves: [kickAttack, parryAndStrike, powerBlock, knockout],
          }
        - { level: 4, bonuses: { roll: 2 }, moves: [jointLocks, somersault] }
        - { level: 7, attacks: 1, moves: [dropKick, jumpKick] }
        - { level: 11, bonuses: { strike: 1, parry: 1, dodge: 1 }, moves: [pairedWeapons] }

  - slug: free-fall-boxing
    name: Free-Fall Boxing
    icon: acrobatic
    system:
      grade: martialArts
      description: <p>A spacer's art, in which any wall is a floor. Made for the Simple rules.</p>
      levels:
        - {
            level: 1,
            attacks: 3,
            bonuses: { dodge: 2, roll: 2 },
            moves: [karatePunch, karateKick, backFlip, somersault, grabAndKick, reverseTurningKick, dropKick, jumpKick],
          }
        - { level: 3, bonuses: { strike: 1, parry: 1 }, moves: [flyingJumpKick, jointLocks, knockout] }
        - { level: 6, attacks: 1, moves: [flyingReverseKick, paralysis] }
        - { level: 10, critOn: 19, moves: [deathBlow] }
