from rulebook.postbattle.aftermath import Kinds
from rulebook.scenarios.logic import Logic


class PitchedLogic(Logic):
    pass


KINDS: Kinds = {}
