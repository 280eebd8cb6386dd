"""From sheets and conditions to the fighters of a round, and who meets whom."""

from dataclasses import dataclass

from rules.board import Ability
from rules.events import listed
from rules.refusal import Refusal
from rules.shojo.clash import FEWEST_PILOTS, Fighter, Gang
from rules.shojo.sheets import DAMAGE_RULES, KINDS, FoeSheet, Form, Settings, Sheet
from rules.shojo.state import Change, Fight, Foe, Hero, Merge, ShojoState, ShojoTurn, figures, own_hero


def forms_of(settings: Settings) -> list[Form]:
    return ["everyday", "henshin", "mecha"] if settings.henshin_heroes else ["everyday", "mecha"]


def form_of(hero: Hero, settings: Settings) -> Form:
    return hero.condition.form if hero.condition.form in forms_of(settings) else "everyday"


def name_in(hero: Hero, form: Form, settings: Settings) -> str:
    sheet = hero.sheet
    if form == "mecha":
        return (sheet.mecha_name if settings.henshin_heroes else sheet.hero_name) or f"{hero.name}’s mecha"
    return (sheet.hero_name if form == "henshin" else "") or hero.name


def abilities_in(sheet: Sheet, form: Form, settings: Settings) -> list[Ability]:
    """The form's two fighting abilities, then Sensei."""
    sensei = Ability("sensei", "Sensei", sheet.sensei_name, sheet.sensei)
    if form == "everyday":
        shojo = Ability("shojo", "Shōjo", sheet.shojo_name, sheet.shojo)
        return [shojo, Ability("shonen", "Shōnen", sheet.shonen_name, sheet.shonen), sensei]
    attack, attack_name, defence, defence_name = sheet.attack, sheet.attack_name, sheet.defence, sheet.defence_name
    if form == "mecha" and settings.henshin_heroes:
        attack = attack if sheet.mecha_attack is None else sheet.mecha_attack
        defence = defence if sheet.mecha_defence is None else sheet.mecha_defence
        attack_name, defence_name = sheet.mecha_attack_name or attack_name, sheet.mecha_defence_name or defence_name
    return [
        Ability("attack", "Attack", attack_name, attack),
        Ability("defence", "Defence", defence_name, defence),
        sensei,
    ]


def attacks_of(sheet: FoeSheet) -> list[Ability]:
    first = Ability(
        "score",
        "Score" if sheet.kind == "ordinary" or sheet.defence is None else "Attack",
        sheet.score_name,
        sheet.score,
    )
    return [first] if sheet.second is None else [first, Ability("second", "Second", sheet.second_name, sheet.second)]


def foe_abilities(sheet: FoeSheet) -> list[Ability]:
    if sheet.defence is None or sheet.kind == "ordinary":
        return attacks_of(sheet)
    return [*attacks_of(sheet), Ability("defence", "Defence", sheet.defence_name, sheet.defence)]


def foe_traits(sheet: FoeSheet) -> list[str]:
    damage = [f"deals {DAMAGE_RULES[sheet.damage]}"] if sheet.damage != "lower" else []
    return [KINDS[sheet.kind], *(["mega-die"] if sheet.mega else []), *damage]


def describe_foe(sheet: FoeSheet) -> str:
    kind, *traits = foe_traits(sheet)
    scores = [f"{ability.title} {ability.score}" for ability in foe_abilities(sheet)]
    return " · ".join([kind, *scores, f"Stamina {sheet.stamina}", *traits])


def stamina_of(figure: Hero | Foe) -> int:
    left = figure.sheet.stamina - figure.condition.wounds
    return left if left > 0 else 0


def change_of(hero: Hero, settings: Settings) -> Change | None:
    """The transformation that a hero waits for. It lapses if they are out, or the world has lost that form."""
    change = hero.condition.changing
    return change if change and change.form in forms_of(settings) and stamina_of(hero) else None


def require_able(turn: ShojoTurn, id: str) -> None:
    """In a fight, a player gives no orders through a hero who is benched or out. The referee can."""
    if not turn.actor.referee and not stamina_of(hero := own_hero(turn, id)):
        raise Refusal(f"{hero.name} is out, and cannot act until healed.")


def name_of(state: ShojoState, id: str) -> str:
    if hero := state.heroes.get(id):
        return name_in(hero, form_of(hero, state.settings), state.settings)
    return state.foes[id].name


def choices_of(state: ShojoState, id: str) -> list[Ability]:
    """What a fighter picks between each round: an everyday hero's two abilities, or a foe's Attacks."""
    if hero := state.heroes.get(id):
        everyday = form_of(hero, state.settings) == "everyday"
        return abilities_in(hero.sheet, "everyday", state.settings)[:2] if everyday else []
    return attacks_of(state.foes[id].sheet)


def chosen(choices: list[Ability], key: str | None) -> Ability:
    """The higher, until they choose."""
    return max(choices, key=lambda ability: (ability.key == key, ability.score))


def is_pilot(state: ShojoState, id: str) -> bool:
    hero = state.heroes.get(id)
    return hero is not None and hero.on_stage and hero.condition.form == "mecha" and stamina_of(hero) > 0


def holds(state: ShojoState, merge: Merge) -> bool:
    return sum(is_pilot(state, pilot) for pilot in merge.pilots) >= FEWEST_PILOTS


def _hero(state: ShojoState, fight: Fight, hero: Hero) -> Fighter:
    form = form_of(hero, state.settings)
    first, second, _ = abilities_in(hero.sheet, form, state.settings)
    name, lower, stamina = name_in(hero, form, state.settings), min(first.score, second.score), stamina_of(hero)
    if form == "everyday":
        score = chosen([first, second], fight.choices.get(hero.id)).score
        return Fighter(hero.id, name, "ordinary", score, score, lower, stamina)
    if form == "henshin":
        return Fighter(hero.id, name, "powered", first.score, second.score, lower, stamina)
    merge = fight.merge_of(hero.id)
    merged = merge is not None and holds(state, merge)
    return Fighter(hero.id, name, "mecha", first.score, second.score, lower, stamina, mega=True, ultra=merged)


def _foe(fight: Fight, foe: Foe) -> Fighter:
    sheet, attacks = foe.sheet, attacks_of(foe.sheet)
    attack = chosen(attacks, fight.choices.get(foe.id)).score
    defence = attack if sheet.kind == "ordinary" else sheet.score if sheet.defence is None else sheet.defence
    lower = min(ability.score for ability in attacks)
    return Fighter(
        foe.id, foe.name, sheet.kind, attack, defence, lower, stamina_of(foe), sheet.mega, damage=sheet.damage
    )


def is_standing(fight: Fight, figure: Hero | Foe) -> bool:
    return figure.on_stage and stamina_of(figure) > 0 and fight.place(figure.id) != "fled"


def takes_round_out(state: ShojoState, hero: Hero) -> bool:
    change = change_of(hero, state.settings)
    return change is not None and change.gate == "round_out"


def changing_aside(state: ShojoState, fight: Fight) -> list[Hero]:
    """The heroes who spend this round out of the fight, transforming."""
    return [hero for hero in state.heroes.values() if is_standing(fight, hero) and takes_round_out(state, hero)]


@dataclass(slots=True)
class Clash:
    number: str
    heroes: list[Fighter]  # and their allies
    foes: list[Fighter]

    @property
    def joined(self) -> bool:
        return bool(self.heroes and self.foes)


def clashes(state: ShojoState, fight: Fight) -> list[Clash]:
    """Everyone who has yet to fight this round, by clash. A clash may lack one of its sides."""
    # A clash is rolled once a round, so whoever reaches it late waits for the next.
    rolled = {fight.place(id) for id in fight.fought}
    found: dict[str, Clash] = {}
    for id, figure in figures(state).items():
        place, hero = fight.place(id), state.heroes.get(id)
        ready = place.isdigit() and place not in rolled and is_standing(fight, figure)
        if ready and not (hero and takes_round_out(state, hero)):
            clash = found.get(place) or found.setdefault(place, Clash(place, [], []))
            fighter = _hero(state, fight, hero) if hero else _foe(fight, state.foes[id])
            (clash.heroes if figure.friendly else clash.foes).append(fighter)
    return sorted(found.values(), key=lambda clash: int(clash.number))


def gang_name(state: ShojoState, fight: Fight, gang: Gang) -> tuple[str, bool]:
    """What to call a side, and whether that is a plural."""
    units = {}
    for member in gang:
        merge = fight.merge_of(member.id) if member.ultra else None
        units[merge.pilots[0] if merge else member.id] = merge.name if merge else member.name
    names = list(units.values())
    if len(names) < 3:
        return listed(names), len(names) > 1
    most_of_the_team = sum(member.id in state.heroes for member in gang) * 2 > sum(
        h.on_stage for h in state.heroes.values()
    )
    return "The heroes" if most_of_the_team else f"{names[0]} and {len(names) - 1} others", True


def is_secret(state: ShojoState, gang: Gang) -> bool:
    return any(member.id in state.foes and state.foes[member.id].visibility != "open" for member in gang)
