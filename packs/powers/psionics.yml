defaults:
  type: power
  folder: Psionics
  system: { pool: isp, still: true }

documents:
  - slug: mind-spike
    name: Mind Spike
    icon: psychic-waves
    system:
      cost: 5
      damage: 2d4
      save: mind
      calibre: psionic
      range: 60
      description: <p>No armour is any help.</p>

  - slug: stillness
    name: Stillness
    icon: brain
    system:
      cost: 8
      save: mind
      condition: paralysed
      duration: 1d2
      range: 30
      description: <p>The target's limbs forget what they are for.</p>

  - slug: mending-song
    name: Mending Song
    icon: sing
    system:
      cost: 4
      still: false
      healing: 1d6+1
      range: 30
      description: <p>It works on anyone who hears it sung to them.</p>

  - slug: dread
    name: Dread
    icon: terror
    system:
      cost: 3
      save: horror
      condition: cowed
      duration: "1"
      range: 40
      description: <p>For a moment the target sees what you want it to.</p>
