defaults:
  type: vehicle
  folder: Simple
  prototypeToken: { actorLink: false, disposition: -1, displayBars: 40 }

documents:
  - slug: raider-strider
    name: Raider Strider
    icon: walking-turret
    system:
      body: { baseHp: 25 }
      pools: { sdc: 55 }
      craft: battlePod
      tier: mdc
      height: 30
      standing: dodge
      extraAttacks: 1
      bonuses: { strike: 2, dodge: 2 }
      modes: [{ name: Bounding, speed: medium, airborne: false }]
      biography: <p>Cheap, quick and sent by the dozen. It fights by itself until you give it a pilot.</p>
    items:
      - gear/beam-turret
      - gear/hornet-missile-pod

  - slug: raider-corvette
    name: Raider Corvette
    icon: spaceship
    system:
      body: { baseHp: 400 }
      pools: { sdc: 900 }
      craft: starship
      tier: mdc
      height: 120
      standing: take
      extraAttacks: 3
      countermeasures: 6
      hasBarrier: true
      bonuses: { strike: 3 }
      partNames:
        {
          head: bridge,
          neck: sensor mast,
          mainBody: hull,
          pelvis: hangar,
          rightArm: starboard battery,
          leftArm: port battery,
          rightHand: starboard launcher,
          leftHand: port launcher,
          rightLeg: starboard engine,
          leftLeg: port engine,
          rightFoot: starboard thruster,
          leftFoot: port thruster,
        }
      modes: [{ name: Cruising, speed: medium, airborne: true }]
      biography: <p>Its guns were built for other ships, and small craft dodge them easily.</p>
    items:
      - { from: gear/beam-turret, name: Main Battery, system: { damage: 2d4x10 } }
      - gear/rotary-cannon
      - gear/lance-missile-rack
