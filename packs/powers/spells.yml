defaults:
  type: power
  folder: Spells
  system: { pool: ppe }

documents:
  - slug: cinder-dart
    name: Cinder Dart
    icon: fire-ray
    system:
      cost: 4
      attack: true
      damage: 2d6
      range: 90
      description: <p>A spark the size of a thumb. It can be dodged, and not parried.</p>

  - slug: rime-lance
    name: Rime Lance
    icon: ice-bolt
    system:
      cost: 10
      actions: 2
      attack: true
      damage: 4d6
      kind: edged
      pv: A
      range: 120
      description: <p>A spear of ice that pierces hide.</p>

  - slug: thunderclap
    name: Thunderclap
    icon: flash-grenade
    system:
      cost: 12
      actions: 2
      damage: 3d6
      kind: blunt
      save: magic
      saveHalves: true
      range: 40
      description: <p>It strikes everyone whom you target. A save halves it.</p>

  - slug: knit-flesh
    name: Knit Flesh
    icon: healing
    system:
      cost: 6
      healing: 2d4
      range: 5
      description: <p>With no target, it heals the caster.</p>

  - slug: leaden-eyelids
    name: Leaden Eyelids
    icon: sleepy
    system:
      cost: 8
      save: magic
      condition: unconscious
      duration: 1d4
      range: 30
      description: <p>The target sleeps where it stands.</p>

  - slug: pall
    name: Pall
    icon: blindfold
    system:
      cost: 6
      save: magic
      condition: blinded
      duration: 1d3
      range: 60
      description: <p>Darkness clings to the target's eyes.</p>
