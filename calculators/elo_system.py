"""The textbook formula as a rating system."""

from calculators import elo, inputs
from calculators.messages import Message
from calculators.system import Rules, System

ELO = System(
    "elo",
    Message("Plain Elo"),
    Rules(
        elo.rate,
        exact=True,
        inputs=(inputs.METHOD, inputs.K),
        usual_ks=lambda player: (10, 20, 40),
        textbook=True,
    ),
)
