defaults:
  type: npc
  folder: Simple
  prototypeToken: { actorLink: false, disposition: -1, displayBars: 40 }

documents:
  - slug: dock-thug
    name: Dock Thug
    icon: bandit
    system:
      attributes: { iq: 8, me: 9, ma: 9, ps: 15, pp: 11, pe: 13, pb: 8, spd: 11 }
      body: { baseHp: 16 }
      pools: { sdc: 18 }
      attacks: 2
      dice: { hp: P.E. + 1d6, sdc: 5d6 }
      biography: <p>Paid by the evening.</p>
    items:
      - gear/shock-baton
      - { from: gear/service-pistol, system: { state: { carry: stowed } } }

  - slug: raider-trooper
    name: Raider Trooper
    icon: astronaut-helmet
    system:
      attributes: { iq: 10, me: 11, ma: 9, ps: 14, pp: 14, pe: 14, pb: 9, spd: 13 }
      body: { baseHp: 18 }
      pools: { sdc: 28 }
      standing: dodge
      biography: <p>Boards through the hole that the strider made.</p>
    items:
      - gear/machine-pistol
      - gear/ballistic-vest
      - training/fleet-close-combat
      - training/handguns

  - slug: raider-mindbinder
    name: Raider Mindbinder
    icon: alien-stare
    system:
      attributes: { iq: 16, me: 19, ma: 14, ps: 8, pp: 12, pe: 10, pb: 7, spd: 10 }
      body: { baseHp: 13 }
      pools: { sdc: 15, isp: 34 }
      attacks: 2
      psionic: true
      standing: dodge
      biography: <p>It hums while it works.</p>
    items:
      - gear/beam-carbine
      - gear/flight-suit
      - powers/mind-spike
      - powers/stillness
