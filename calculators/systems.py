"""The registry of rating systems. The first is the default."""

from calculators.cfc.system import CFC
from calculators.dwz.system import DWZ
from calculators.elo_system import ELO
from calculators.fide.system import FIDE
from calculators.online.system import CHESSCOM, LICHESS
from calculators.system import System
from calculators.uscf.system import USCF

SYSTEMS = {system.key: system for system in (FIDE, USCF, DWZ, CFC, LICHESS, CHESSCOM, ELO)}


def default_system() -> System:
    return next(iter(SYSTEMS.values()))
