defaults:
  type: character
  folder: Persona
  prototypeToken: { actorLink: true, disposition: 1, displayBars: 40, sight: { enabled: true } }

documents:
  - slug: sir-aldous-crane
    name: Sir Aldous Crane
    icon: visored-helm
    system:
      body: { baseHp: 22 }
      occupation: Knight
      defence: 15
      magicResistance: 10
      poisonResistance: 13
      bonuses: { handToHand: 4, ranged: 1, magic: 0 }
      biography: <p>Courteous to everyone, including those he is about to run through.</p>
    items:
      - gear/duelling-blade

  - slug: wren
    name: Wren
    icon: archer
    system:
      body: { baseHp: 16 }
      occupation: Scout
      defence: 13
      magicResistance: 12
      poisonResistance: 12
      bonuses: { handToHand: 2, ranged: 4, magic: 0 }
      biography: <p>She would rather be eighty feet away.</p>
    items:
      - gear/rangers-bow
      - { from: gear/envenomed-stiletto, system: { state: { carry: stowed } } }

  - slug: mother-sedge
    name: Mother Sedge
    icon: cowled
    system:
      body: { baseHp: 13 }
      occupation: Marsh witch
      defence: 11
      magicResistance: 16
      poisonResistance: 15
      bonuses: { handToHand: 0, ranged: 1, magic: 5 }
      biography: <p>She has drunk worse than whatever is on that blade.</p>
    items:
      - gear/witchfire
