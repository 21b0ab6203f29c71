examples:
  ordinary_deployment:
    given: {unit: [infantry], in_deployment_zone: true, turn: 2, never_arrived: true}
    expect:
      deploys_with_army: true
      may_deploy_here: true
      sides_alternate: true
      acts_first_in_deployment: false
      vanguard_move: 0 in
      vanguard_may_move_here: false
      ambush_arrives: false
      counts_as_destroyed: false
  ordinary_troops_stay_in_their_zone:
    given: {unit: [infantry], going_first: true}
    expect: {may_deploy_here: false, may_charge: true}
  ambushers_wait_in_turn_one:
    given: {unit: mist_hounds, turn: 1, in_deployment_zone: true}
    expect:
      deploys_with_army: false
      may_deploy_here: false
      ambush_arrives: false
      ambush_arrived_by_now: false
      counts_as_destroyed: false
  ambushers_arrive_on_three:
    given: {unit: [ambushers], turn: 2}
    rolls: {ambush_roll: 3}
    expect: {ambush_arrives: true}
  ambushers_delayed_on_two:
    given: {unit: [ambushers], turn: 2}
    rolls: {ambush_roll: 2}
    expect: {ambush_arrives: false}
  ambushers_try_again:
    rule: ambushers
    text:
      ja: まだ盤外にいるユニットが第{turn}ターンに登場する確率は{chance(ambush_arrives)}。失敗しても、次のターンに同じ確率で試せる。
      en: A unit still off the table has a {chance(ambush_arrives)} chance of arriving in turn {turn}. If it fails, it has the same chance next turn.
      ru: Отряд, который ещё ждёт вне стола, выйдет в {turn}-й ход с вероятностью {chance(ambush_arrives)}. При неудаче в следующий ход шанс тот же.
    given: {unit: [ambushers], turn: 3}
    expect: {chance(ambush_arrives): 2/3}
  ambushers_odds_add_up:
    given: {unit: [ambushers], turn: 3}
    expect: {chance(ambush_arrived_by_now): 8/9}
  ambushers_who_never_come:
    given: {unit: [ambushers], never_arrived: true}
    expect: {counts_as_destroyed: true}
  ambushing_scouts:
    given: {unit: [ambushers, scouts]}
    expect: {may_deploy_here: false}
  scouts_at_exactly_twelve:
    given: {unit: [scouts], distance_to_enemy: 12 in}
    expect: {may_deploy_here: true, deploys_with_army: false}
  scouts_just_inside_twelve:
    given: {unit: [scouts], distance_to_enemy: 11.5 in}
    expect: {may_deploy_here: false}
  scouts_in_their_own_zone:
    given: {unit: [scouts], distance_to_enemy: 11.5 in, in_deployment_zone: true}
    expect: {may_deploy_here: true}
  scouts_in_impassable_terrain:
    given: {unit: [scouts], terrain: impassable}
    expect: {may_deploy_here: false}
  scouts_win_the_roll_off:
    given: {unit: [scouts], won_roll_off: true}
    expect: {acts_first_in_deployment: true, sides_alternate: false}
  scouts_lose_the_roll_off:
    given: {unit: [scouts]}
    expect: {acts_first_in_deployment: false}
  scouts_going_first:
    given: {unit: [scouts], going_first: true, turn: 1, in_deployment_zone: true}
    expect: {may_charge: false, may_declare_charge: false}
  scouts_going_second:
    given: {unit: [scouts], going_first: false, turn: 1}
    expect: {may_charge: true}
  scouts_in_turn_two:
    given: {unit: [scouts], going_first: true, turn: 2}
    expect: {may_charge: true}
  vanguard_ignores_its_move:
    rule: vanguard
    text:
      ja: M値{movement}の槍騎兵でも、開始前に{vanguard_move}いっぱいまで動ける。移動後も敵から{distance_to_enemy}離れているので問題ない。
      en: Lancers have only M {movement}, but move the full {vanguard_move} before the game. They end a safe {distance_to_enemy} from the enemy.
      ru: "У копейщиков всего M {movement}, но до игры они проходят полные {vanguard_move}. До врага остаётся {distance_to_enemy}, и этого достаточно."
    given: {unit: beacon_lancers, distance_moved: 12 in}
    expect: {vanguard_move: 12 in, vanguard_may_move_here: true, deploys_with_army: true}
  vanguard_goes_too_far:
    given: {unit: [vanguard], distance_moved: 12.5 in}
    expect: {vanguard_may_move_here: false}
  vanguard_at_exactly_twelve:
    given: {unit: [vanguard], distance_to_enemy: 12 in}
    expect: {vanguard_may_move_here: false}
  vanguard_just_beyond_twelve:
    given: {unit: [vanguard], distance_to_enemy: 12.5 in}
    expect: {vanguard_may_move_here: true}
  vanguard_wins_the_roll_off:
    given: {unit: [vanguard], won_roll_off: true}
    expect: {acts_first_in_deployment: true, sides_alternate: false}
  vanguard_going_first:
    given: {unit: [vanguard], going_first: true, turn: 1}
    expect: {may_charge: false}
  vanguard_going_second:
    given: {unit: [vanguard], going_first: false, turn: 1}
    expect: {may_charge: true}
  vanguard_in_turn_two:
    given: {unit: [vanguard], going_first: true, turn: 2}
    expect: {may_charge: true}
  scouts_behind_the_lines:
    rule: scouts
    text:
      ja: スカウトを自陣の外、敵から{distance_to_enemy}の森に配置できる。先攻なので、第{turn}ターンはチャージできない。
      en: Scouts may be placed in a wood outside their zone, {distance_to_enemy} from the enemy. Their side goes first, so they cannot charge in turn {turn}.
      ru: Разведчиков можно выставить в лесу вне своей зоны, в {distance_to_enemy} от врага. Их сторона ходит первой, и в {turn}-й ход они не нападают.
    given: {unit: [scouts], terrain: forest, distance_to_enemy: 14 in, going_first: true, turn: 1}
    expect: {may_deploy_here: true, may_charge: false}
