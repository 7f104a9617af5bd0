from rulebook.postbattle.aftermath import Kinds
from rulebook.scenarios.logic import Logic


class ChestLogic(Logic):
    pass


KINDS: Kinds = {}
