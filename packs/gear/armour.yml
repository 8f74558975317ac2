defaults:
  type: armour
  folder: Armour

documents:
  - slug: quilted-coat
    name: Quilted Coat
    icon: armor-vest
    system:
      ar: 8
      sdc: 14
      covers: [mainBody, pelvis, rightArm, leftArm]
      price: 20
      weight: 7
      description: <p>Layers of stitched linen over the trunk and arms.</p>

  - slug: hide-jerkin
    name: Hide Jerkin
    icon: leather-vest
    system:
      ar: 10
      sdc: 22
      covers: [mainBody, pelvis]
      price: 35
      weight: 8
      description: <p>It covers the trunk alone.</p>

  - slug: studded-leather
    name: Studded Leather
    icon: leather-armor
    system:
      ar: 13
      sdc: 38
      price: 160
      weight: 18
      description: <p>A full suit, with hood and gloves.</p>

  - slug: mail-hauberk
    name: Mail Hauberk
    icon: chain-mail
    system:
      ar: 14
      sdc: 50
      covers: [neck, mainBody, pelvis, rightArm, leftArm, rightLeg, leftLeg]
      price: 300
      weight: 32
      description: <p>From the throat to the knees. It leaves the head, hands and feet bare.</p>

  - slug: scale-coat
    name: Scale Coat
    icon: scale-mail
    system:
      ar: 15
      sdc: 64
      covers: [mainBody, pelvis, rightArm, leftArm]
      price: 420
      weight: 36
      description: <p>Bronze scales on a leather back.</p>

  - slug: breastplate
    name: Breastplate
    icon: breastplate
    system:
      ar: 16
      sdc: 55
      grade: plate
      covers: [mainBody]
      price: 380
      weight: 14
      description: <p>Worn over other armour, it meets the blows to the main body.</p>

  - slug: full-plate
    name: Full Plate
    icon: chest-armor
    system:
      ar: 17
      sdc: 130
      grade: plate
      price: 1800
      weight: 55
      description: <p>Fitted steel from crown to heel.</p>

  - slug: wyrmscale-harness
    name: Wyrmscale Harness
    icon: scale-mail
    system:
      ar: 16
      sdc: 90
      tier: ddc
      magical: true
      grade: plate
      price: 12000
      weight: 24
      description: <p>A weapon with no P.V. cannot scratch it or its wearer.</p>

  - slug: iron-cap
    name: Iron Cap
    icon: light-helm
    folder: Helms and Shields
    system:
      slot: helm
      ar: 13
      sdc: 16
      covers: [head]
      price: 25
      weight: 3
      description: <p>It is knocked off where you would have lost an eye.</p>

  - slug: great-helm
    name: Great Helm
    icon: visored-helm
    folder: Helms and Shields
    system:
      slot: helm
      ar: 17
      sdc: 35
      grade: plate
      covers: [head, neck]
      price: 140
      weight: 7
      description: <p>It closes over the face and throat.</p>

  - slug: buckler
    name: Buckler
    icon: attached-shield
    folder: Helms and Shields
    system:
      slot: shield
      ar: 0
      sdc: 20
      group: shield
      bonuses: { parry: 1 }
      price: 15
      weight: 2
      description: <p>A fist-sized boss of iron.</p>

  - slug: round-shield
    name: Round Shield
    icon: round-shield
    folder: Helms and Shields
    system:
      slot: shield
      ar: 0
      sdc: 40
      group: shield
      bonuses: { parry: 2 }
      price: 40
      weight: 7
      description: <p>Limewood, rimmed with rawhide.</p>

  - slug: tower-shield
    name: Tower Shield
    icon: templar-shield
    folder: Helms and Shields
    system:
      slot: shield
      ar: 0
      sdc: 70
      group: shield
      bonuses: { parry: 3 }
      price: 110
      weight: 16
      description: <p>Nearly a door.</p>

  - slug: ballistic-vest
    name: Ballistic Vest
    icon: kevlar-vest
    folder: Modern Armour
    system:
      ar: 12
      sdc: 45
      grade: plate
      covers: [mainBody, pelvis]
      price: 700
      weight: 9
      description: <p>Good against pistols, and not against rifles.</p>

  - slug: flight-suit
    name: Flight Suit
    icon: space-suit
    folder: Modern Armour
    system:
      ar: 14
      sdc: 60
      grade: advanced
      price: 5200
      weight: 15
      description: <p>Sealed, padded and rated against any firearm.</p>
