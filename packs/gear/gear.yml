defaults:
  type: gear
  folder: Gear

documents:
  - slug: pack
    name: Pack
    icon: backpack
    system:
      price: 5
      weight: 2
      description: <p>With a blanket, a tinderbox and a week of hard bread.</p>

  - slug: rope
    name: Rope
    icon: rope-coil
    system:
      price: 3
      weight: 6
      description: <p>Fifty feet of hemp.</p>

  - slug: lantern
    name: Lantern
    icon: lantern-flame
    system:
      price: 9
      weight: 2
      description: <p>It burns for six hours on one filling.</p>

  - slug: healers-kit
    name: Healer's Kit
    icon: medical-pack
    system:
      price: 30
      weight: 3
      description: <p>Enough for first aid during a rest.</p>
