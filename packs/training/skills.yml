defaults:
  type: skill
  folder: Skills

documents:
  - slug: climb
    name: Climb
    icon: mountain-climbing
    system:
      percent: 40
      perLevel: 4

  - slug: swim
    name: Swim
    icon: swimfins
    system:
      percent: 45
      perLevel: 4

  - slug: ride
    name: Ride
    icon: horse-head
    system:
      percent: 35
      perLevel: 5

  - slug: sneak
    name: Sneak
    icon: ninja-mask
    system:
      percent: 25
      perLevel: 5

  - slug: track
    name: Track
    icon: footprint
    system:
      percent: 30
      perLevel: 4
      needsSight: true

  - slug: open-locks
    name: Open Locks
    icon: lockpicks
    system:
      percent: 20
      perLevel: 6

  - slug: field-medicine
    name: Field Medicine
    icon: medical-pack
    system:
      percent: 35
      perLevel: 4
      needsSight: true

  - slug: tumbling
    name: Tumbling
    icon: acrobatic
    system:
      percent: 40
      perLevel: 3
      bonuses: { roll: 1, dodge: 1 }
      description: <p>It adds to dodging and to rolling with impact.</p>

  - slug: strength-training
    name: Strength Training
    icon: weight-lifting-up
    system:
      percent: 50
      attributes: { ps: 2 }
      pools: { sdc: 6 }
      description: <p>It adds to P.S. and S.D.C.</p>

  - slug: piloting
    name: Piloting
    icon: steering-wheel
    system:
      percent: 45
      needsSight: true

  - slug: radio
    name: Radio
    icon: radio-tower
    system:
      percent: 45
      description: <p>Rolled to set up a laser link.</p>

  - slug: sensors
    name: Sensors
    icon: radar-sweep
    system:
      percent: 35
      needsSight: true
      description: <p>Rolled before attacking a target that is on sensors only.</p>

  - slug: mechanics
    name: Mechanics
    icon: auto-repair
    system:
      percent: 35
      needsSight: true

  - slug: minor-psionic-gift
    name: Minor Psionic Gift
    icon: psychic-waves
    system:
      percent: 10
      ispPerLevel: 1d6
      description: <p>It starts at M.E.%, and gains a level at 20%, 30% and so on.</p>

  - slug: major-psionic-gift
    name: Major Psionic Gift
    icon: psychic-waves
    system:
      percent: 10
      ispPerLevel: 1d6+1
      description: <p>It starts at M.E.%, and gains a level at 20%, 30% and so on.</p>
