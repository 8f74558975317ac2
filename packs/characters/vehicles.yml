defaults:
  type: vehicle
  folder: Simple
  prototypeToken: { actorLink: true, disposition: 1, displayBars: 40 }

documents:
  - slug: kestrel-variable-fighter
    name: Kestrel Variable Fighter
    icon: jet-fighter
    system:
      body: { baseHp: 60 }
      pools: { sdc: 180 }
      craft: variable
      tier: mdc
      height: 38
      pilotSkill: 78
      countermeasures: 4
      hasBarrier: true
      modes:
        [
          { name: Jet, speed: high, airborne: true },
          { name: Hover, speed: medium, airborne: true },
          { name: Walker, speed: low, airborne: false },
        ]
      biography: <p>A fighter that folds into a walker. Choose its pilot on the sheet.</p>
    items:
      - gear/rotary-cannon
      - { from: gear/hornet-missile-pod, name: Port Missile Pod }
      - { from: gear/hornet-missile-pod, name: Starboard Missile Pod }
      - gear/lance-missile-rack

  - slug: drayhorse-armoured-car
    name: Drayhorse Armoured Car
    icon: tank
    system:
      body: { baseHp: 50 }
      pools: { sdc: 120 }
      craft: ground
      tier: mdc
      height: 9
      pilotSkill: 60
      countermeasures: 2
      modes: [{ name: Road, speed: low, airborne: false }]
      biography: <p>Six wheels, eight seats and one turret.</p>
    items:
      - gear/beam-turret
