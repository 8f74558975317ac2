defaults:
  type: weapon
  folder: Melee Weapons

documents:
  - slug: knife
    name: Knife
    icon: bowie-knife
    system:
      damage: 1d6
      group: knife
      pairs: true
      length: 1
      price: 8
      weight: 1
      description: <p>A working blade, easily hidden.</p>

  - slug: parrying-dagger
    name: Parrying Dagger
    icon: plain-dagger
    system:
      damage: 1d4+1
      group: knife
      hand: left
      pairs: true
      length: 1.5
      bonuses: { parry: 1 }
      price: 22
      weight: 1
      description: <p>Made for the off hand, with a wide guard to catch a sword.</p>

  - slug: short-sword
    name: Short Sword
    icon: gladius
    system:
      damage: 1d8
      group: sword
      pairs: true
      length: 2
      price: 35
      weight: 2
      description: <p>Quick in a press of bodies.</p>

  - slug: longsword
    name: Longsword
    icon: broadsword
    system:
      damage: 2d6
      group: sword
      length: 3
      price: 70
      weight: 3
      description: <p>A straight blade for one hand.</p>

  - slug: sabre
    name: Sabre
    icon: sabers-choc
    system:
      damage: 1d10
      group: sword
      pairs: true
      length: 3
      price: 55
      weight: 2.5
      description: <p>Curved, for cutting from the saddle.</p>

  - slug: rapier
    name: Rapier
    icon: piercing-sword
    system:
      damage: 1d8
      group: sword
      pairs: true
      length: 3.5
      bonuses: { strike: 1 }
      price: 85
      weight: 2
      description: <p>It gives up weight for a sure point.</p>

  - slug: claymore
    name: Claymore
    icon: two-handed-sword
    system:
      damage: 3d6
      group: sword
      hand: both
      length: 4.5
      price: 140
      weight: 6
      description: <p>It needs both hands and room to swing.</p>

  - slug: hatchet
    name: Hatchet
    icon: hatchet
    system:
      damage: 1d6+1
      group: axe
      pairs: true
      length: 1.5
      price: 12
      weight: 2
      description: <p>As often used on firewood.</p>

  - slug: battle-axe
    name: Battle Axe
    icon: battle-axe
    system:
      damage: 1d12
      group: axe
      length: 3
      price: 45
      weight: 5
      description: <p>A bearded head on an ash haft.</p>

  - slug: headsmans-axe
    name: Headsman's Axe
    icon: war-axe
    system:
      damage: 2d8
      group: axe
      hand: both
      length: 4
      multiplier: 3
      bonuses: { parry: -1 }
      price: 110
      weight: 9
      description: <p>Slow to bring back, and terrible when it falls true.</p>

  - slug: war-club
    name: War Club
    icon: wood-club
    system:
      damage: 2d4
      kind: blunt
      group: blunt
      pairs: true
      length: 2.5
      price: 6
      weight: 3
      description: <p>Knotted hardwood.</p>

  - slug: mace
    name: Mace
    icon: flanged-mace
    system:
      damage: 1d8+1
      kind: blunt
      group: blunt
      length: 2.5
      price: 38
      weight: 4
      description: <p>Six iron flanges.</p>

  - slug: maul
    name: Maul
    icon: warhammer
    system:
      damage: 3d4+2
      kind: blunt
      group: blunt
      hand: both
      length: 4
      price: 65
      weight: 10
      description: <p>A lead-weighted hammer for both hands.</p>

  - slug: flail
    name: Flail
    icon: flail
    system:
      damage: 1d10+1
      kind: blunt
      group: blunt
      length: 3.5
      bonuses: { parry: -1, entangle: 2 }
      price: 48
      weight: 5
      description: <p>Its chain wraps well and guards badly.</p>

  - slug: quarterstaff
    name: Quarterstaff
    icon: bo
    system:
      damage: 1d6+1
      kind: blunt
      group: polearm
      hand: both
      length: 6
      bonuses: { parry: 1 }
      price: 4
      weight: 4
      description: <p>Nobody asks a traveller to leave it at the gate.</p>

  - slug: spear
    name: Spear
    icon: barbed-spear
    system:
      damage: 1d10
      group: polearm
      length: 7
      price: 18
      weight: 4
      description: <p>Long enough to reach a giant's chest.</p>

  - slug: halberd
    name: Halberd
    icon: halberd
    system:
      damage: 2d8
      group: polearm
      hand: both
      length: 8
      price: 90
      weight: 8
      description: <p>Axe, hook and spike on one pole.</p>

  - slug: runed-longsword
    name: Runed Longsword
    icon: rune-sword
    folder: Enchanted Weapons
    system:
      damage: 2d6+2
      group: sword
      length: 3
      pv: A
      magical: true
      bonuses: { strike: 1 }
      price: 2400
      weight: 3
      description: <p>Its edge finds a way through hide and living stone.</p>

  - slug: quarrybreaker
    name: Quarrybreaker
    icon: thor-hammer
    folder: Enchanted Weapons
    system:
      damage: 4d6
      kind: blunt
      group: blunt
      hand: both
      length: 4
      pv: B
      magical: true
      price: 6500
      weight: 14
      description: <p>A maul that rings for a long time after each blow.</p>

  - slug: starfall-blade
    name: Starfall Blade
    icon: relic-blade
    folder: Enchanted Weapons
    system:
      damage: 3d6+3
      group: sword
      length: 3.5
      pv: D
      magical: true
      bonuses: { strike: 2, parry: 1 }
      price: 40000
      weight: 3
      description: <p>Forged from something that fell, and still warm.</p>
