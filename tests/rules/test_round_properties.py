"""What holds for every clash."""

from itertools import product

from hypothesis import given
from hypothesis import strategies as st

from rules.shojo.clash import Side, can_hurt, damage_dealt, propose_split
from rules.shojo.sheets import DAMAGE_RULES, KINDS
from tests.rules.table import fight, foe, seeded

scores = st.integers(0, 60)
sheets = st.fixed_dictionaries(
    {
        "kind": st.sampled_from(list(KINDS)),
        "score": scores,
        "second": st.none() | scores,
        "defence": st.none() | scores,
        "stamina": st.integers(1, 8),
        "damage": st.sampled_from(list(DAMAGE_RULES)),
        "mega": st.booleans(),
    }
)
gangs = st.lists(sheets, min_size=1, max_size=3)
faces = st.text("123456", min_size=3, max_size=3)


@seeded(80)
@given(gangs, faces, gangs, faces, st.booleans())
def test_the_order_of_the_two_sides_does_not_matter(red, red_faces, blue, blue_faces, henshin_heroes):
    def stamina_left(red_first):
        cast = [foe(f"red{n}", ally=red_first, **sheet) for n, sheet in enumerate(red)]
        cast += [foe(f"blue{n}", ally=not red_first, **sheet) for n, sheet in enumerate(blue)]
        game = fight(*cast, henshin_heroes=henshin_heroes)
        typed = (red_faces, blue_faces) if red_first else (blue_faces, red_faces)
        game.roll(*(own[: side.dice] for own, side in zip(typed, game.sides(), strict=True)))
        while game.prompts("share"):
            game.share()
        return game.stamina(*game.state.foes)

    assert stamina_left(red_first=True) == stamina_left(red_first=False)


@seeded(150)
@given(st.integers(0, 12), st.lists(st.integers(0, 8), max_size=6))
def test_a_proposed_split_adds_up_fits_and_spares_the_weakest(damage, stamina):
    shares = propose_split(damage, stamina)
    left = [had - share for had, share in zip(stamina, shares, strict=True)]
    assert sum(shares) == min(damage, sum(stamina))
    assert all(points >= 0 for points in shares + left)
    assert all(own >= max(left) - 1 for own, share in zip(left, shares, strict=True) if share)


@seeded(30)
@given(scores, st.booleans(), st.integers(2, 4), st.booleans(), st.integers(2, 3))
def test_can_hurt_agrees_with_trying_every_throw(attack, multiplies, dice, other_multiplies, other_dice):
    def every_total(score, multiplies, count):
        """One throw for each total that the dice can make."""
        throws = {}
        for throw in product(range(1, 7), repeat=count):
            a, b, mega, ultra = (*throw, 1, 1)[:4]
            throws[(score + (a * b if multiplies else a + b)) * mega * ultra] = throw
        return throws

    side, ours = Side(attack, 0, multiplies, dice, "lower"), every_total(attack, multiplies, dice)
    verdicts = set()
    for defence in range(max(ours) - 3, max(ours) + 1):  # across the line where a hit stops being possible
        other, theirs = (
            Side(0, defence, other_multiplies, other_dice, "lower"),
            every_total(defence, other_multiplies, other_dice),
        )
        hits = any(damage_dealt(side, ours[a], other, theirs[d]) for a, d in product(ours, theirs) if a >= d)
        assert can_hurt(side, other) == hits
        verdicts.add(hits)
    assert verdicts == {True, False}
