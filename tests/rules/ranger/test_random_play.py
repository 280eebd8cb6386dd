"""Seeded fights among the ready-made cast, while the referee benches, hides and turns fighters between moves."""

from random import Random

import pytest

from rules.ranger import RANGER
from rules.ranger.catalogue import CATALOGUE
from rules.ranger.state import Body
from rules.state import Figure
from tests.rules.bare_table import REFEREE, player
from tests.rules.ranger.table import fight, ranger


def answer(show, prompt, random):
    by = player(*prompt.heroes) if prompt.heroes else REFEREE
    if prompt.default and random.random() < 0.2:
        show.play(prompt.default[0], by, **prompt.default[1])
    elif prompt.kind == "order":
        show.play("roll-order")
    elif prompt.kind == "hit":
        show.play("contest", by, prompt=prompt.id, stat=random.choice(prompt.detail.defences).stat)
    else:
        id, detail = prompt.detail, show.board().cards[prompt.detail].detail
        if detail.ranger and not detail.ranger.morphed:
            show.play("morph", by, hero=id)
        elif detail.can_board and random.random() < 0.2:
            show.play("board", by, hero=id)
        else:
            action = random.choice([action for action in detail.numbers.actions if not action.barred])
            reach = detail.targets[action.key]
            show.act(id, action.key, *random.sample(reach, min(len(reach), action.ability.targets)), by=by)


@pytest.mark.parametrize("seed", range(6))
def test_whatever_is_offered_can_be_done_and_the_fight_ends(seed):
    random = Random(seed)
    rangers = [ranger(f"r{number}", *random.sample(list(CATALOGUE), 8), morphed=False) for number in range(3)]
    picked = enumerate(random.sample(RANGER.bestiary, 3))
    foes = [Figure(f"f{number}", foe.name, foe.sheet, Body(), False, "secret") for number, foe in picked]
    show = fight(*rangers, *foes, order=["initiative", "heroes", "foes"][seed % 3], zords=True, seed=seed)
    answered = 0
    while prompts := show.board().prompts:
        answer(show, random.choice(prompts), random)
        answered += 1
        assert answered < 600
        if random.random() < 0.1:
            show["r0"].benched, show["f1"].friendly = random.random() < 0.5, random.random() < 0.2
            show["f0"].visibility = random.choice(["hidden", "secret", "open"])
        for card in show.board(referee=False).cards.values():
            assert bool(card.detail) == (show[card.id].visibility == "open")
            assert not card.gauge or 0 <= card.gauge.now <= card.gauge.full
    assert answered > 10
    assert not show.board().stage.joined
