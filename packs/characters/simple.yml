defaults:
  type: character
  folder: Simple
  prototypeToken: { actorLink: true, disposition: 1, displayBars: 40, sight: { enabled: true } }

documents:
  - slug: juno-okafor
    name: Juno Okafor
    icon: plane-pilot
    system:
      attributes: { iq: 13, me: 12, ma: 11, ps: 12, pp: 17, pe: 13, pb: 12, spd: 14 }
      body: { baseHp: 17 }
      pools: { sdc: 29 }
      origin: A colony ship
      occupation: Fighter pilot
      education: Fleet academy
      age: "22"
      biography: <p>Top of her class in flying, and nowhere near it in saluting.</p>
    items:
      - gear/service-pistol
      - gear/flight-suit
      - training/fleet-close-combat
      - training/handguns
      - training/gunnery
      - { from: training/piloting, system: { percent: 78, perLevel: 0 } }
      - { from: training/radio, system: { percent: 52, perLevel: 0 } }
      - { from: training/sensors, system: { percent: 56, perLevel: 0 } }

  - slug: rafe-lindqvist
    name: Rafe Lindqvist
    icon: gas-mask
    system:
      attributes: { iq: 10, me: 11, ma: 9, ps: 17, pp: 14, pe: 16, pb: 9, spd: 12 }
      body: { baseHp: 21 }
      pools: { sdc: 34 }
      origin: An ice-mining moon
      occupation: Marine
      education: Trade school
      age: "27"
      biography: <p>He can mend anything, given time, and break it much faster.</p>
    items:
      - gear/patrol-rifle
      - { from: gear/knife, system: { state: { carry: stowed } } }
      - gear/ballistic-vest
      - training/fleet-close-combat
      - training/rifles
      - training/strength-training
      - { from: training/mechanics, system: { percent: 61, perLevel: 0 } }
      - { from: training/field-medicine, system: { percent: 44, perLevel: 0 } }

  - slug: mei-calloway
    name: Mei Calloway
    icon: sing
    system:
      attributes: { iq: 14, me: 18, ma: 17, ps: 9, pp: 15, pe: 11, pb: 16, spd: 15 }
      body: { baseHp: 14 }
      pools: { sdc: 18, isp: 26 }
      origin: An orbital city
      occupation: Singer
      education: Conservatory
      age: "20"
      gift: Minor
      psionic: true
      biography: <p>When she sings, the wounded sit up. The fleet would very much like to know why.</p>
    items:
      - gear/shock-baton
      - training/free-fall-boxing
      - { from: training/minor-psionic-gift, system: { percent: 18, perLevel: 0 } }
      - { from: training/tumbling, system: { percent: 54, perLevel: 0 } }
      - powers/mending-song
      - powers/dread
