defaults:
  type: npc
  folder: Fantasy
  prototypeToken: { actorLink: false, disposition: -1, displayBars: 40 }

documents:
  - slug: orc
    name: Orc
    icon: orc-head
    system:
      attributes: { iq: 8, me: 9, ma: 8, ps: 17, pp: 12, pe: 15, pb: 6, spd: 11 }
      body: { level: 2, baseHp: 20 }
      pools: { sdc: 30 }
      attacks: 2
      bonuses: { strike: 1, parry: 1 }
      biography: <p>A raider from the high passes. Orcs press hard, and leave when their captain falls.</p>
    items:
      - gear/battle-axe
      - gear/hide-jerkin

  - slug: orc-captain
    name: Orc Captain
    icon: horned-helm
    system:
      attributes: { iq: 11, me: 12, ma: 14, ps: 21, pp: 16, pe: 18, pb: 6, spd: 12 }
      body: { level: 5, baseHp: 34 }
      pools: { sdc: 48 }
      standing: best
      height: 6.8
      biography: <p>The one with the best boots.</p>
    items:
      - gear/headsmans-axe
      - gear/scale-coat
      - gear/iron-cap
      - training/soldiers-school
      - training/axes

  - slug: goblin-skirmisher
    name: Goblin Skirmisher
    icon: goblin-head
    system:
      attributes: { iq: 9, me: 8, ma: 7, ps: 9, pp: 17, pe: 10, pb: 6, spd: 16 }
      body: { baseHp: 13 }
      pools: { sdc: 12 }
      attacks: 2
      height: 3.5
      standing: dodge
      dice: { hp: P.E. + 1d6, sdc: 3d6 }
      bonuses: { initiative: 2, dodge: 1 }
      biography: <p>Never met alone. Each token rolls its own HP and S.D.C.</p>
    items:
      - gear/knife
      - { from: gear/sling, system: { state: { carry: stowed } } }

  - slug: road-bandit
    name: Road Bandit
    icon: bandit
    system:
      attributes: { iq: 10, me: 9, ma: 11, ps: 13, pp: 13, pe: 12, pb: 9, spd: 12 }
      body: { level: 2, baseHp: 18 }
      pools: { sdc: 22 }
      dice: { hp: P.E. + 2d6, sdc: 15 + 2d6 }
      biography: <p>A farmer until two bad harvests ago.</p>
    items:
      - gear/war-club
      - gear/buckler
      - { from: gear/crossbow, system: { state: { carry: stowed } } }
      - gear/quilted-coat
      - training/militia-drill

  - slug: black-knight
    name: Black Knight
    icon: black-knight-helm
    system:
      attributes: { iq: 12, me: 16, ma: 15, ps: 20, pp: 18, pe: 19, pb: 11, spd: 10 }
      body: { level: 8, baseHp: 46 }
      pools: { sdc: 55 }
      standing: best
      height: 6.3
      biography: <p>Nobody has seen the face, and the horse is not telling.</p>
    items:
      - gear/runed-longsword
      - gear/tower-shield
      - gear/full-plate
      - gear/great-helm
      - training/soldiers-school
      - training/swords
      - training/shields

  - slug: ash-cultist
    name: Ash Cultist
    icon: cultist
    system:
      attributes: { iq: 13, me: 16, ma: 13, ps: 9, pp: 11, pe: 11, pb: 9, spd: 10 }
      body: { level: 3, baseHp: 19 }
      pools: { sdc: 16, ppe: 30 }
      trained: false
      saves: { magic: 1, horror: 4 }
      biography: <p>Untrained in arms, and sure that it will not matter.</p>
    items:
      - gear/knife
      - powers/cinder-dart
      - powers/pall

  - slug: grey-wolf
    name: Grey Wolf
    icon: wolf-head
    system:
      attributes: { iq: 4, me: 10, ma: 8, ps: 14, pp: 16, pe: 14, pb: 12, spd: 40 }
      body: { baseHp: 16 }
      pools: { sdc: 18 }
      attacks: 2
      beast: true
      height: 3
      standing: dodge
      moves: [trip]
      dice: { hp: P.E. + 1d4, sdc: 4d6 + 4 }
      bonuses: { initiative: 2, strike: 1, dodge: 2 }
      partNames:
        {
          rightArm: right foreleg,
          leftArm: left foreleg,
          rightHand: right forepaw,
          leftHand: left forepaw,
          rightLeg: right hind leg,
          leftLeg: left hind leg,
          rightFoot: right hind paw,
          leftFoot: left hind paw,
          pelvis: haunches,
        }
      biography: <p>One pulls you down, and the rest arrive.</p>
    items:
      - gear/fangs

  - slug: cave-bear
    name: Cave Bear
    icon: bear-head
    system:
      attributes: { iq: 4, me: 12, ma: 8, ps: 24, pp: 12, pe: 22, pb: 10, spd: 24 }
      body: { baseHp: 42 }
      pools: { sdc: 60 }
      attacks: 3
      beast: true
      height: 9
      naturalAr: 8
      standing: take
      bonuses: { strike: 2, hold: 3 }
      partNames:
        {
          rightArm: right foreleg,
          leftArm: left foreleg,
          rightHand: right forepaw,
          leftHand: left forepaw,
          rightLeg: right hind leg,
          leftLeg: left hind leg,
          rightFoot: right hind paw,
          leftFoot: left hind paw,
          pelvis: haunches,
        }
      biography: <p>Its pelt turns a weak blow.</p>
    items:
      - gear/claws
      - { from: gear/fangs, system: { damage: 2d6 } }

  - slug: bridge-troll
    name: Bridge Troll
    icon: troll
    system:
      attributes: { iq: 7, me: 10, ma: 6, ps: 26, pp: 12, pe: 24, pb: 3, spd: 9 }
      body: { level: 4, baseHp: 52 }
      pools: { sdc: 80 }
      attacks: 3
      height: 12
      naturalAr: 12
      bonuses: { strike: 2, parry: 1 }
      biography: <p>Its hide is like bark. Only a strike above 12, or a weapon with a P.V., gets through.</p>
    items:
      - { from: gear/war-club, name: Fence Post, system: { damage: 2d8, length: 6 } }
      - gear/claws

  - slug: crag-wyvern
    name: Crag Wyvern
    icon: wyvern
    system:
      attributes: { iq: 5, me: 12, ma: 10, ps: 25, pp: 17, pe: 21, pb: 12, spd: 30 }
      body: { baseHp: 58 }
      pools: { sdc: 90 }
      attacks: 4
      beast: true
      height: 14
      naturalAr: 11
      standing: dodge
      moves: [leapAttack]
      bonuses: { strike: 2, dodge: 2 }
      partNames:
        {
          rightArm: right wing,
          leftArm: left wing,
          rightHand: right wingtip,
          leftHand: left wingtip,
          rightFoot: right talon,
          leftFoot: left talon,
          pelvis: tail,
        }
      biography: <p>It opens with a dive.</p>
    items:
      - { from: gear/fangs, system: { damage: 3d6 } }
      - { from: gear/venomous-sting, system: { damage: 2d6, length: 8 } }

  - slug: granite-sentinel
    name: Granite Sentinel
    icon: golem-head
    system:
      attributes: { iq: 3, me: 20, ma: 3, ps: 28, pp: 8, pe: 30, pb: 5, spd: 6 }
      body: { baseHp: 60 }
      pools: { sdc: 100 }
      attacks: 2
      height: 10
      nature: construct
      tier: ddc
      standing: take
      bonuses: { strike: 3 }
      biography: <p>It is of a higher tier, so a weapon with no P.V. does nothing to it. It never leaves its doorway.</p>
    items:
      - gear/great-fists

  - slug: cinder-fiend
    name: Cinder Fiend
    icon: devil-mask
    system:
      attributes: { iq: 15, me: 18, ma: 17, ps: 22, pp: 19, pe: 20, pb: 4, spd: 20 }
      body: { level: 6, baseHp: 44 }
      pools: { sdc: 66, ppe: 40 }
      attacks: 4
      height: 8
      nature: supernatural
      naturalAr: 10
      standing: best
      critOn: 19
      moves: [pairedWeapons]
      bonuses: { initiative: 2, strike: 1, parry: 2 }
      saves: { magic: 3 }
      biography: <p>What the cultists were hoping for, briefly.</p>
    items:
      - { from: gear/claws, system: { damage: 2d6, pv: A } }
      - gear/horns
      - powers/cinder-dart

  - slug: barrow-skeleton
    name: Barrow Skeleton
    icon: skeleton
    system:
      attributes: { iq: 3, me: 10, ma: 3, ps: 14, pp: 14, pe: 10, pb: 3, spd: 10 }
      body: { baseHp: 14 }
      pools: { sdc: 26 }
      attacks: 2
      nature: undead
      dice: { sdc: 20 + 2d6 }
      bonuses: { strike: 1, parry: 2 }
      biography: <p>It still keeps the drill. A death blow means nothing to it.</p>
    items:
      - gear/spear
      - gear/round-shield
