"""The networks that a campaign remembers."""

from typing import Literal

from pydantic import Field

from rules import limits
from rules.anime2030.sheets import Settings
from rules.anime2030.state import AnimeTurn, Network
from rules.events import Note
from rules.protocol import Move
from rules.refusal import Refusal
from rules.schema import Modifier, RequiredName, Score

SECURITY = {0: "no", 2: "light", 4: "medium", 6: "heavy", 8: "military"}


def penalty(network: Network) -> int:
    return 0 if network.back_door else network.security


def is_high(network: Network, settings: Settings) -> bool:
    high = network.security >= settings.high_security if network.high is None else network.high
    return high and not network.back_door


def describe(network: Network, settings: Settings) -> str:
    size = f" −{network.security}" if network.security else ""
    security = f"{SECURITY.get(network.security, '')} security{size}".strip()
    parts = [
        "back door" if network.back_door else security,
        "hard" if is_high(network, settings) else "easy",
        "alarm raised" if network.alarm else "",
        f"clues left: {network.clues}" if network.clues else "",
    ]
    return " · ".join(filter(None, parts))


def find_network(turn: AnimeTurn, name: str) -> Network:
    network = turn.state.table.network(name)
    if network and (turn.actor.referee or not network.secret):
        return network
    raise Refusal(f"No network is called “{name}”. The referee can add it.")


def _note(turn: AnimeTurn, network: Network, text: str) -> None:
    turn.events.append(Note(topic="network", secret=network.secret, text=text))


class SetNetwork(Move):
    """Add a network, or set by hand the one of that name."""

    referee_only = True
    name: RequiredName = Field(title="The network’s name")
    security: Modifier = Field(0, title="The security penalty")  # with or without its minus
    rating: Literal["usual", "ordinary", "high"] = "usual"
    back_door: bool = False
    clues: Score = Field(0, title="Clues")
    alarm: bool = False
    secret: bool = False

    def apply(self, turn: AnimeTurn) -> None:
        table = turn.state.table
        high = None if self.rating == "usual" else self.rating == "high"
        network = Network(**self.model_dump(exclude={"security", "rating"}), security=abs(self.security), high=high)
        if known := table.network(self.name):
            if self.secret and not known.secret:
                raise Refusal(f"The players know of {known.name} already. Edit it, or use another name.")
            table.networks[table.networks.index(known)] = network
        elif len(table.networks) < limits.ROWS:
            table.networks.append(network)
        else:
            raise Refusal(f"A campaign remembers at most {limits.ROWS} networks. Forget one first.")
        _note(turn, network, f"The referee sets the network {self.name}: {describe(network, turn.state.settings)}.")


class ForgetNetwork(Move):
    referee_only = True
    name: RequiredName

    def apply(self, turn: AnimeTurn) -> None:
        network = find_network(turn, self.name)
        turn.state.table.networks.remove(network)
        _note(turn, network, f"The network {network.name} is forgotten.")
