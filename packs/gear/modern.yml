defaults:
  type: weapon
  folder: Guns and Missiles
  system: { delivery: gun, hand: both }

documents:
  - slug: service-pistol
    name: Service Pistol
    icon: pistol-gun
    system:
      damage: 2d6+1
      group: handgun
      hand: right
      calibre: handgun
      range: 120
      shots: 14
      price: 450
      weight: 2
      description: <p>A plain, dependable sidearm.</p>

  - slug: machine-pistol
    name: Machine Pistol
    icon: uzi
    system:
      damage: 2d8
      group: handgun
      calibre: subMachineGun
      range: 200
      shots: 30
      burst: 20
      price: 1100
      weight: 6
      description: <p>It can throw up enough lead to stop a missile.</p>

  - slug: patrol-rifle
    name: Patrol Rifle
    icon: ak47
    system:
      damage: 3d8
      group: rifle
      calibre: rifle
      range: 1000
      shots: 30
      burst: 10
      price: 1600
      weight: 8
      description: <p>Plate is no use against it.</p>

  - slug: beam-carbine
    name: Beam Carbine
    icon: ray-gun
    system:
      damage: 2d6
      kind: energy
      group: rifle
      calibre: rifle
      pv: D
      range: 1200
      shots: 12
      price: 14000
      weight: 7
      description: <p>One of the few things a soldier can carry that will mark a war machine.</p>

  - slug: shock-baton
    name: Shock Baton
    icon: baton
    system:
      damage: 1d8+1
      kind: blunt
      delivery: melee
      group: blunt
      hand: right
      length: 2
      price: 180
      weight: 2
      description: <p>Issued to dock police.</p>

  - slug: rotary-cannon
    name: Rotary Cannon
    icon: minigun
    system:
      damage: 4d8
      group: heavy
      hand: none
      calibre: rifle
      pv: D
      range: 3000
      shots: 200
      burst: 40
      price: 90000
      description: <p>A vehicle's gun.</p>

  - slug: beam-turret
    name: Beam Turret
    icon: laser-blast
    system:
      damage: 3d8
      kind: energy
      group: heavy
      hand: none
      calibre: rifle
      pv: D
      range: 4000
      price: 120000
      description: <p>A vehicle's gun, fed by its engine.</p>

  - slug: hornet-missile-pod
    name: Hornet Missile Pod
    icon: missile-swarm
    system:
      damage: 2d8
      kind: blunt
      group: heavy
      hand: none
      calibre: rifle
      pv: D
      range: 8000
      shots: 16
      launcher: { rate: 4, facing: front, missileClass: short }
      price: 60000
      description: <p>Sixteen small missiles. Two pods that face the same way can be linked.</p>

  - slug: lance-missile-rack
    name: Lance Missile Rack
    icon: missile-pod
    system:
      damage: 1d6x10
      kind: blunt
      group: heavy
      hand: none
      calibre: rifle
      pv: E
      range: 60000
      shots: 4
      launcher: { rate: 2, facing: front, missileClass: long }
      price: 210000
      description: <p>Four heavy missiles, for ships.</p>
